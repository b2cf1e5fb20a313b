import { randomBytes } from "node:crypto";
import { expect, type Page } from "@playwright/test";
import { PASSWORD } from "@/test/api";
import { test } from "./support/fixtures";
import { headline, loggedMoves, playToTheEnd, quickPhone, rollButton, victory } from "./support/play";

async function signUpAs(page: Page, name: string) {
  const username = `${name}${randomBytes(3).toString("hex")}`;
  await page.goto("/sign-up");
  await page.getByLabel("Username", { exact: true }).fill(username);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.getByRole("main").getByRole("button", { name: "Sign up" }).click();
  await page.getByRole("link", { name: "Continue" }).click();
  await page.waitForURL(({ pathname }) => pathname === "/");
  return username;
}

test("two people sign up, one invites the other, and they play to a victory and watch the replay", async ({
  newPage,
}) => {
  // The dice decide how long this takes.
  test.slow();
  const [ada, ben] = await Promise.all([newPage(), newPage(quickPhone)]);
  const [adaName, benName] = await Promise.all([signUpAs(ada, "ada"), signUpAs(ben, "ben")]);

  await ada.goto("/new?board=quick&rules=finish:overshoot");
  await ada.getByLabel("Invite by username").fill(`@${benName}`);
  await ada.getByRole("button", { name: "Create game" }).click();
  await ben.getByRole("button", { name: "Join" }).click();
  await ada.getByRole("button", { name: "Start the game" }).click();

  await expect(headline(ada)).toHaveText("Your turn");
  await expect(headline(ben)).toHaveText(`Waiting for ${adaName}`);
  await expect(rollButton(ben)).toBeDisabled();
  await expect(ada).toHaveTitle(/^Your turn/);
  await expect(ada.locator('link[rel="icon"]')).toHaveAttribute("href", /your-turn/);
  await expect(ben).not.toHaveTitle(/Your turn/);

  await playToTheEnd([ada, ben]);

  const gameId = ada.url().split("/").at(-1);
  const { game } = await (await ada.request.get(`/api/v1/games/${gameId}`)).json();
  const winner = game.seats[game.winners[0]];
  expect(winner.position).toBe(game.board.size);
  expect(game.fairness.entropy).toEqual([expect.stringMatching(/^\w{32}$/), expect.stringMatching(/^\w{32}$/)]);
  for (const [page, name] of [
    [ada, adaName],
    [ben, benName],
  ] as const) {
    await expect(victory(page)).toHaveAccessibleName(name === winner.name ? "You win!" : `${winner.name} wins!`);
    const itemsOf = (list: string) => victory(page).getByRole("list", { name: list }).getByRole("listitem");
    await expect(itemsOf("Podium").first()).toContainText(winner.name);
    await expect(itemsOf("Results")).toContainText([
      `Square ${game.board.size}`,
      `Square ${game.seats[1 - winner.seat].position}`,
    ]);
    await expect(loggedMoves(page).first()).toContainText("reached the finish");
    await expect(rollButton(page)).toHaveCount(0);
    await expect(page).not.toHaveTitle(/Your turn/);
  }

  await ben.getByRole("link", { name: "Watch the replay" }).click();
  await expect(ben).toHaveURL(/\/replay/);
  await expect(ben.locator(`[data-seat="${winner.seat}"]`)).toHaveAttribute("data-square", String(game.board.size));

  await ben.goBack();
  await expect(victory(ben)).toBeVisible();
});

import { expect, type Page } from "@playwright/test";
import { test } from "./support/fixtures";
import { openGame, quickPhone, rollButton } from "./support/play";

test.use(quickPhone);

const words = { chat: "cat", chien: "dog", poisson: "fish" };
const question = (page: Page) => page.getByRole("region", { name: "Question" });

test("a host picks a deck, and each player answers their own questions and sees only their own answers", async ({
  player,
  newPlayer,
  browserErrors,
}) => {
  browserErrors.allow(/ERR_FAILED/);
  const { page } = player;
  const ben = await newPlayer("ben", quickPhone);
  const cards = Object.entries(words).map(([prompt, right]) => ({ prompt, right: [right], wrong: [] }));
  const { deck } = await player.api.post("/decks", { name: "Animals", cards });

  await page.goto(`/new?deck=${deck.id}&invite=${ben.username}`);
  await page.locator("summary", { hasText: "Animals" }).click();
  await page.getByRole("radio", { name: "At every roll" }).check();
  await page.getByRole("button", { name: "Create game" }).click();
  await page.waitForURL(/lobby/);
  const gameId = page.url().split("/").at(-2);
  await ben.api.post(`/games/${gameId}/join`);
  await player.api.post(`/games/${gameId}/start`);
  await Promise.all([openGame(page, gameId), openGame(ben.page, gameId)]);

  await rollButton(page).click();
  const asked = await question(page).getByRole("heading").innerText();
  await expect(ben.page.getByText(asked, { exact: true })).toBeVisible();
  await page.getByLabel("Your answer").fill(` ${words[asked].toUpperCase()}`);
  await page.keyboard.press("Enter");
  await expect(page.getByText("That's right!")).toBeVisible();
  await expect(page.locator('[data-seat="0"]')).not.toHaveAttribute("data-square", "0");

  // Ben's answer arrives but its reply is lost, and he is told the right one all the same.
  await rollButton(ben.page).click();
  const missed = await question(ben.page).getByRole("heading").innerText();
  await ben.page.route(`/games/${gameId}`, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await ben.page.getByLabel("Your answer").fill("horse");
  await question(ben.page).getByRole("button", { name: "Answer" }).click();
  await expect(ben.page.getByText(`The answer: ${words[missed]}`)).toBeVisible();
  await expect(rollButton(page)).toBeEnabled();
  await expect(page.getByText("The answer:")).toHaveCount(0);
  await ben.page.unrouteAll({ behavior: "ignoreErrors" });

  await player.api.post(`/games/${gameId}/cancel`);
  for (const viewer of [page, ben.page]) await viewer.goto(`/games/${gameId}/replay?move=2`);
  await expect(ben.page.getByTestId("question")).toContainText(`${missed}The answer: ${words[missed]}You said: horse`);
  await expect(page.getByTestId("question")).toHaveText(missed);
});

import { expect } from "@playwright/test";
import { playOn, startGame } from "@/test/api";
import { test } from "./support/fixtures";
import { button } from "./support/lobby";
import { loseNextReply } from "./support/network";
import { feed, headline, openFromMenu, openGame, quickPhone, shortGame, victory } from "./support/play";

test("friends chat, finish, and play a rematch with a running score", async ({
  player: ada,
  newPlayer,
  browserErrors,
}) => {
  const ben = await newPlayer("ben", quickPhone);
  const game = await startGame([ada, ben], shortGame);
  await Promise.all([openGame(ada.page, game.id), openGame(ben.page, game.id)]);

  const words = '=1+1 <b>bold?</b> "שלום"';
  await ada.page.getByRole("button", { name: "Say something" }).click();
  const box = ada.page.getByRole("textbox", { name: "Message" });
  await box.fill("x".repeat(501));
  await box.press("Enter");
  await expect(ada.page.getByRole("region", { name: "Chat" }).getByRole("alert")).toContainText("at most 500");
  await expect(box).toHaveValue("x".repeat(501));
  await box.fill(words);
  browserErrors.allow(/ERR_FAILED/);
  await loseNextReply(ada.page);
  const lost = ada.page.waitForEvent("requestfailed", (request) => request.method() === "POST");
  await box.press("Enter");
  await lost;
  await expect(box).toHaveValue("");
  await expect(feed(ada.page).getByText(words)).toHaveCount(1);
  await expect(ada.page.getByRole("region", { name: "Chat" }).getByRole("alert")).toHaveCount(0);

  await ben.page.getByRole("button", { name: "Chat, new messages" }).click();
  await expect(ben.page.getByRole("region", { name: "Messages" })).toContainText(words);
  await ben.page.getByRole("textbox", { name: "Message" }).fill("Half a thou");
  await ben.page.getByRole("button", { name: "Hooray!" }).click();
  await expect(feed(ada.page)).toContainText("Hooray!");
  await button(ben.page, "Chat").click();
  await expect(ben.page.getByRole("textbox", { name: "Message" })).toHaveValue("Half a thou");
  await ben.page.keyboard.press("Escape");

  const { winners } = await playOn([ada, ben], game.id);
  await victory(ada.page).getByRole("button", { name: "Rematch" }).click();
  await expect(ada.page).toHaveURL(/\/lobby$/);
  await expect(victory(ben.page)).toContainText(`${ada.username} wants a rematch!`);
  await victory(ben.page).getByRole("button", { name: "Join the rematch" }).click();
  await expect(headline(ben.page)).toHaveText("Your turn");
  await expect(headline(ada.page)).toHaveText(`Waiting for ${ben.username}`);

  const rematch = await openFromMenu(ben.page, "Resign");
  await rematch.getByRole("button", { name: "Resign" }).click();
  await expect(victory(ada.page)).toHaveAccessibleName("You win!");
  const adasWins = victory(ada.page).getByRole("list", { name: "Results" }).getByRole("listitem").first();
  await expect(adasWins).toContainText(winners[0] === 0 ? "2 wins" : "1 win");
});

test("a game that ended unseen plays out, and its rematch starts without the absent and keeps its watchers", async ({
  player: ada,
  newUser,
  newPage,
}) => {
  const [ben, cy] = await Promise.all([newUser("ben"), newUser("cy")]);
  const { id } = await startGame([ada, ben, cy], shortGame);
  const { page } = ada;
  const { links } = await ada.api.post(`/games/${id}/links`, { kind: "watch", on: true });
  const projector = await newPage();
  await projector.goto(`/watch/${links.watch}`);

  await page.goto("/");
  await playOn([ada, ben, cy], id);
  const card = page.getByRole("region", { name: "Finished" }).getByRole("listitem");
  await expect(card).toContainText("It ended while you were away");
  await card.getByRole("link").click();
  await expect(victory(page)).toBeVisible();
  await expect(victory(projector)).toBeVisible();
  await expect
    .poll(async () => (await ada.api.get("/games")).games.map((game) => game.lastSeq - game.seenSeq))
    .toEqual([0]);

  await page.goto("/");
  await button(card, "Rematch").click();
  await page.waitForURL(/\/lobby$/);
  await ben.api.post(`/games/${page.url().split("/").at(-2)}/join`);
  await button(page, `Start without ${cy.username}`).click();
  await expect(headline(page)).toHaveText(`Waiting for ${ben.username}`);
  await expect(headline(projector)).toContainText(ben.username);
  await expect(victory(projector)).toBeHidden();
});

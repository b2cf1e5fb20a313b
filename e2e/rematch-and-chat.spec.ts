import { expect } from "@playwright/test";
import { playOn, startGame } from "@/test/api";
import { test } from "./support/fixtures";
import { headline, openFromMenu, openGame, quickPhone, shortGame, victory } from "./support/play";

test.use({ reducedMotion: "reduce" });

test("friends chat, finish, and play a rematch with a running score", async ({ player: ada, newPlayer }) => {
  const ben = await newPlayer("ben", quickPhone);
  const game = await startGame([ada, ben], shortGame);
  await Promise.all([openGame(ada.page, game.id), openGame(ben.page, game.id)]);

  const words = '=1+1 <b>bold?</b> "שלום"';
  const box = ada.page.getByRole("textbox", { name: "Message" });
  await box.fill("x".repeat(501));
  await box.press("Enter");
  await expect(ada.page.getByRole("region", { name: "Chat" }).getByRole("alert")).toContainText("at most 500");
  await expect(box).toHaveValue("x".repeat(501));
  await box.fill(words);
  await box.press("Enter");
  await expect(box).toHaveValue("");

  await ben.page.getByRole("button", { name: "Chat, new messages" }).click();
  await expect(ben.page.getByRole("region", { name: "Messages" })).toContainText(words);
  await ben.page.getByRole("button", { name: "Hooray!" }).click();
  await expect(ada.page.getByRole("region", { name: "Messages" })).toContainText("Hooray!");
  await expect(ben.page.getByRole("button", { name: "Chat", exact: true })).toBeVisible();

  const { winners } = await playOn([ada, ben], game.id);
  await victory(ada.page).getByRole("button", { name: "Rematch" }).click();
  await expect(ada.page).toHaveURL(/\/lobby$/);
  await expect(victory(ben.page)).toContainText(`${ada.username} wants a rematch!`);
  await victory(ben.page).getByRole("button", { name: "Join the rematch" }).click();
  await expect(headline(ben.page)).toHaveText("Your turn");
  await expect(headline(ada.page)).toHaveText(`Waiting for ${ben.username}`);

  const rematch = await openFromMenu(ben.page, "Resign");
  await rematch.getByRole("button", { name: "Resign" }).click();
  await expect(victory(ada.page)).toHaveAccessibleName(`${ada.username} wins!`);
  const adasWins = victory(ada.page).getByRole("row", { name: ada.username }).getByRole("cell").last();
  await expect(adasWins).toHaveText(winners[0] === 0 ? "2" : "1");
});

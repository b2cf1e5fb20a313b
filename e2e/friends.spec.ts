import { expect } from "@playwright/test";
import { playOn, startGame } from "@/test/api";
import { test } from "./support/fixtures";

test("two people become friends, keep a score, and part", async ({ player: ada, newPlayer }) => {
  const ben = await newPlayer("Ben");
  await ada.page.goto("/friends");
  await ada.page.getByLabel("Their username").fill(`@${ben.username.toLowerCase()}`);
  await ada.page.getByRole("button", { name: "Ask to be friends" }).click();
  await expect(ada.page.getByRole("region", { name: "Waiting for an answer" })).toContainText(ben.username);
  await expect(ada.page.getByText("Asked.")).toBeVisible();

  await ben.page.goto("/");
  await ben.page.getByRole("link", { name: `${ada.username} asked to be friends` }).click();
  await ben.page.getByRole("button", { name: "Accept" }).click();
  await expect(ben.page.getByRole("region", { name: "Your friends" })).toContainText(ada.username);
  await expect(ada.page.getByText("Asked.")).toBeHidden();

  const game = await startGame([ada, ben]);
  await playOn([ada, ben], game.id, 2);
  await ben.api.post(`/games/${game.id}/resign`);
  await ada.page.goto("/profile");
  await ada.page.getByRole("link", { name: /You lead 1–0/ }).click();
  await expect(ada.page.getByRole("link", { name: /You won/ })).toHaveAttribute("href", `/games/${game.id}/replay`);

  await ben.page.getByText(`More for ${ada.username}`).locator("..").click();
  await ben.page.getByRole("region", { name: "Your friends" }).getByRole("button", { name: "Block" }).click();
  await ben.page.getByRole("dialog").getByRole("button", { name: "Block" }).click();
  await expect(ben.page.getByRole("region", { name: "Blocked" })).toContainText(ada.username);
  expect((await ada.api.send("POST", "/games", { invite: [ben.username] })).body.error.code).toBe("not_invitable");
});

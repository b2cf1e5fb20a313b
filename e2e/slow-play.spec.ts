import { expect } from "@playwright/test";
import { playOn, startGame } from "@/test/api";
import { test } from "./support/fixtures";
import { holdScripts } from "./support/network";
import { headline, loggedMoves, openGame, quickPhone, rollButton, turnPanel } from "./support/play";

test("Roll works before the scripts arrive, once, however often it is pressed", async ({ newPlayer, newUser }) => {
  const [ada, ben] = await Promise.all([newPlayer("ada", quickPhone), newUser("ben")]);
  const { page } = ada;
  const { id } = await startGame([ada, ben], { turnLimit: 86_400 });
  await playOn([ada, ben], id, 6);
  const lastSeq = async () => (await ada.api.get(`/games/${id}`)).game.lastSeq;

  const letScriptsIn = await holdScripts(page);
  const posts: string[] = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.resourceType()));
  await page.goto(`/games/${id}`, { waitUntil: "commit" });
  await expect(headline(page)).toHaveText("While you were away");
  await rollButton(page).click({ clickCount: 5 });
  await expect.poll(lastSeq).toBe(7);
  expect(posts).toEqual(["fetch"]);

  // Her next turn is due by the time the scripts take the press over, and they leave it alone.
  await playOn([ada, ben], id, 1);
  letScriptsIn();
  await expect(loggedMoves(page)).toHaveCount(8);
  await expect(headline(page)).toHaveText("Your turn");
  await page.reload();
  await expect(turnPanel(page).locator("button:focus")).toBeEnabled();
  await expect(headline(page)).toHaveText("Your turn");
  expect(await lastSeq()).toBe(8);
});

test("Next game leads through the waiting games, most urgent first, and a double tap does no more than one", async ({
  newPlayer,
  newUser,
}) => {
  const [ada, ben] = await Promise.all([newPlayer("ada", quickPhone), newUser("ben")]);
  const { page } = ada;
  const first = await startGame([ada, ben], { turnLimit: 86_400 });
  const last = await startGame([ada, ben], { turnLimit: null });
  const urgent = await startGame([ada, ben], { turnLimit: 3600 });
  await playOn([ada, ben], urgent.id, 6);
  const main = turnPanel(page).locator(".game-controls > button");

  await openGame(page, first.id);
  for (const [left, next, moves] of [
    [2, urgent, 6],
    [1, last, 0],
  ]) {
    await rollButton(page).dblclick();
    await expect(main).toHaveText(`Next game (${left})`);
    await main.dblclick();
    await expect(page).toHaveURL(`/games/${next.id}`);
    await expect(rollButton(page)).toBeEnabled();
    expect((await ada.api.get(`/games/${next.id}`)).game.lastSeq).toBe(moves);
  }
  await rollButton(page).click();
  await expect(main).toHaveText("All done for now");
  expect(await ada.api.get("/me/waiting")).toEqual({ waiting: 0, turns: [] });
});

test("Remind says whom no alert can reach, and asks that only when it is pressed", async ({ player, newUser }) => {
  const { page } = player;
  const ben = await newUser("ben");
  const { id } = await startGame([player, ben], { board: { size: 100, jumps: [] } });
  let asked = 0;
  page.on("request", (request) => (asked += Number(request.url().endsWith("/reach"))));
  await openGame(page, id);
  await rollButton(page).click();
  const remind = page.getByRole("button", { name: "Remind" });
  await expect(remind).toBeVisible();
  expect(asked).toBe(0);
  await remind.click();
  await expect(page.getByRole("dialog")).toContainText(/No alert can reach \W?ben/);
  await expect(page.getByRole("button", { name: "Send an alert" })).toHaveCount(0);
});

import { expect } from "@playwright/test";
import { playOn, startGame } from "@/test/api";
import { test } from "./support/fixtures";
import {
  headline,
  loggedMoves,
  openGame,
  playToTheEnd,
  quickPhone,
  rollButton,
  shortGame,
  turnPanel,
  victory,
} from "./support/play";

test.use({ reducedMotion: "no-preference" });

test.use(quickPhone);

test("a whole game by keyboard keeps the focus on Roll and announces each move once", async ({ player }) => {
  const { page } = player;
  const game = await startGame([player], { ...shortGame, bots: 1 });
  await openGame(page, game.id);

  await playToTheEnd([page], async () => {
    await expect(rollButton(page)).toBeFocused();
    await page.keyboard.press("Enter");
  });

  await page.keyboard.press("Escape");
  await expect(turnPanel(page).getByRole("button", { name: "See the results" })).toBeFocused();
  const { moves } = await player.api.get(`/games/${game.id}/moves`);
  const announced = await page.getByRole("log", { name: "Announcements" }).locator("p").allTextContents();
  expect(announced.map((words) => Number(/rolled (\d)/.exec(words)?.[1]))).toEqual(moves.map(({ dice }) => dice[0]));
});

test("the board, the turn and Roll are in view without scrolling at every size", async ({ player }) => {
  const { page } = player;
  const game = await startGame([player], { bots: 11, rules: { dice: 3, finish: "bounce" }, turnLimit: 3600 });
  await openGame(page, game.id);
  await expect(page.getByRole("timer")).toHaveText(/^\d+ mins? left$/);
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [844, 390],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    const board = page.locator(".board-sheet");
    for (const part of [board, headline(page), rollButton(page)]) await expect(part).toBeInViewport({ ratio: 0.99 });
    expect((await board.boundingBox())?.width).toBeGreaterThan(0.8 * Math.min(width, height));
    expect(await page.locator("html").evaluate((html) => [html.scrollWidth, html.scrollHeight])).toEqual([
      width,
      height,
    ]);
  }
});

test("missed moves are played on opening, give nothing away, can be skipped, and then count as seen", async ({
  player,
  newUser,
}) => {
  const { page } = player;
  const ben = await newUser("ben");
  const { id } = await startGame([player, ben], shortGame);
  const game = await playOn([player, ben], id);

  // With the page's timers stopped, the playback stays at its first move.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await openGame(page, id);
  await expect(headline(page)).toHaveText("While you were away");
  await expect(loggedMoves(page)).toHaveCount(0);
  await expect(page.getByRole("main")).not.toContainText(/wins|place/);

  const seen = page.waitForResponse((reply) => reply.request().postData()?.includes(`"seq":${game.lastSeq}`) ?? false);
  await page.getByRole("button", { name: "Skip" }).click();
  await expect(loggedMoves(page)).toHaveCount(game.lastSeq);
  await page.clock.resume();
  await expect(victory(page)).toBeVisible();
  await seen;
  expect(await (await page.request.get(`/games/${id}`)).text()).not.toContain(">While you were away<");
});

test("in rounds the die is the viewer's own, and news doesn't shrink the board", async ({ player, newUser }) => {
  const { page } = player;
  const ben = await newUser("ben");
  const rules = { finish: "overshoot", faces: 20, order: "rounds", turnsPerRound: 5 };
  const { id } = await startGame([player, ben], { board: { size: 4, jumps: [] }, rules });
  await page.setViewportSize({ width: 360, height: 600 });
  await openGame(page, id);
  const before = await page.locator(".board-sheet").boundingBox();
  for (let n = 0, square = 0; square < 4; n++) {
    square = (await ben.api.post(`/games/${id}/rolls`, { seat: 1, n })).game.seats[1].position;
  }
  await expect(page.getByText(/made it in/)).toBeVisible();
  await expect(turnPanel(page).getByRole("img", { name: /^Die/ })).toHaveAccessibleName("Die");
  expect(await page.locator(".board-sheet").boundingBox()).toEqual(before);
});

/** As Chrome's does it: each run of text becomes two font elements, also text that arrives later. */
function translatePage() {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement?.closest("font, script, [translate=no]")) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).append(text.data.toUpperCase());
      text.before(font);
      text.remove();
    }
  }
  translate();
  setInterval(translate, 20);
}

test("a game goes on under a browser's translator, which leaves names alone", async ({ player }) => {
  const { page } = player;
  const { id } = await startGame([player], { ...shortGame, bots: 1 });
  await openGame(page, id);
  await page.evaluate(translatePage);
  await playToTheEnd([page]);
  const { game } = await player.api.get(`/games/${id}`);
  await expect(page.locator(".player-square")).toHaveText(game.seats.map(({ position }) => `ON SQUARE ${position}`));
  await expect(page.locator(".player-name")).toHaveText(game.seats.map(({ name }) => name));
});

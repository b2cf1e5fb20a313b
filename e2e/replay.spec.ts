import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { playOn, startGame, type User } from "@/test/api";
import { test } from "./support/fixtures";

test.use({ reducedMotion: "no-preference" });

// Neither player can finish in fewer than four rolls.
const short = {
  board: {
    size: 24,
    jumps: [
      { from: 3, to: 5 },
      { from: 14, to: 9 },
    ],
  },
  rules: { finish: "overshoot" },
};

async function finishedGame(users: User[]) {
  const game = await playOn(users, (await startGame(users, short)).id);
  const { moves } = await users[0].api.get(`/games/${game.id}/moves`);
  return { game, moves, path: `/games/${game.id}/replay` };
}

/** The log's times show once the page's scripts run, and shortcut keys work from then on. */
async function open(page: Page, path: string) {
  await page.goto(path);
  await expect(page.locator("time").first()).toHaveCSS("visibility", "visible");
  await expect(page.locator("time").first()).toContainText(":");
}

async function chooseFromMore(page: Page, item: string) {
  await page.locator("summary", { hasText: "More" }).click();
  await page.getByText(item).click();
}

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const tokenOf = (page: Page, seat: number) => page.locator(`[data-seat="${seat}"]`);

test("a replay steps, scrubs, plays and links to a move", async ({ page, player, newUser }) => {
  const { game, moves, path } = await finishedGame([player, await newUser()]);
  const slider = page.getByRole("slider", { name: "Move" });
  const log = page.getByRole("list", { name: "Moves" });
  await open(page, path);
  await expect(log.locator("time")).toHaveCount(moves.length);
  await expect(log.locator("time").last()).toHaveAttribute("datetime", moves.at(-1).at);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${game.seats[game.winners[0]].name} wins!`);
  await expect(slider).toHaveValue(String(moves.length));
  await expect(page.getByRole("list", { name: "Chance to win at this move" })).toContainText("100%");
  await expect(page.getByRole("button", { name: /^Turning point/ })).toBeInViewport();

  await button(page, "Go to the start").click();
  await button(page, "Next move").click();
  await expect(page.getByTestId("caption")).toContainText(`${player.username} rolled ${moves[0].dice[0]}`);
  await expect(tokenOf(page, 0)).toHaveAttribute("data-square", String(moves[0].to));
  await page.keyboard.press("ArrowLeft");
  await expect(tokenOf(page, 0)).toHaveAttribute("data-square", "0");

  await slider.fill("2");
  await expect(tokenOf(page, 1)).toHaveAttribute("data-square", String(moves[1].to));
  await log.getByRole("button").nth(2).click();
  await page.keyboard.press("ArrowDown");
  await expect(log.getByRole("button").nth(3)).toBeFocused();
  await expect(page).toHaveURL(`${path}?move=4`);
  await page.getByRole("link", { name: "Back to the game" }).click();
  await page.waitForURL(`/games/${game.id}`);
  await page.goBack();
  await expect(slider).toHaveValue("4");
  await open(page, `${path}?move=4`);
  await expect(tokenOf(page, 1)).toHaveAttribute("data-square", String(moves[3].to));

  await log.getByRole("button").nth(1).click();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
  for (const speed of [1, 2, 4]) await button(page, `Speed ${speed}×`).click();
  await expect(page.getByTestId("caption")).toContainText("reached the finish", {
    timeout: 30_000,
  });
  await expect(slider).toHaveValue(String(moves.length));
  await expect(button(page, "Play")).toBeVisible();
});

test("a public link shows the replay and its picture until it is turned off", async ({
  page,
  player,
  newUser,
  newPage,
  browserErrors,
}) => {
  const other = await newUser();
  const { game, moves, path } = await finishedGame([player, other]);
  await open(page, `${path}?move=3`);
  await button(page, "Share").click();
  await page.getByRole("switch", { name: "Public link" }).click();
  await page.getByRole("switch", { name: "Start at move 3" }).click();
  const box = page.getByRole("textbox", { name: "Link" });
  await expect(box).toHaveValue(/\/replays\/[\w-]{22}\?move=3$/);
  const link = await box.inputValue();

  const visitor = await newPage();
  await open(visitor, link);
  await expect(tokenOf(visitor, 0)).toHaveAttribute("data-square", String(moves[2].to));
  expect(await visitor.content()).not.toContain(other.id);
  const picture = String(await visitor.locator('meta[property="og:image"]').getAttribute("content"));
  const png = await (await visitor.request.get(picture)).body();
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1200, 630]);

  const [download] = await Promise.all([visitor.waitForEvent("download"), chooseFromMore(visitor, "Download as JSON")]);
  const file = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(file).toMatchObject({ format: "snakes-and-ladders/game", version: 1, fairness: game.fairness, moves });

  await page.getByRole("switch", { name: "Public link" }).click();
  await expect(box).toHaveValue(new RegExp(path));
  browserErrors.allow(/404/);
  expect((await visitor.goto(link))?.status()).toBe(404);
  expect((await visitor.request.get(picture)).status()).toBe(404);
});

test("sharing shows a link that another player turned on after the page loaded", async ({ page, player, newUser }) => {
  const other = await newUser();
  const { game, path } = await finishedGame([player, other]);
  await open(page, path);
  const { links } = await other.api.post(`/games/${game.id}/links`, { kind: "replay", on: true });
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(new RegExp(`/replays/${links.replay}$`));
});

test("the dice check passes an honest game and fails a changed roll", async ({ page, player, newUser }) => {
  const { moves, path } = await finishedGame([player, await newUser()]);
  await open(page, path);
  await chooseFromMore(page, "Check the dice");
  await expect(page.getByRole("dialog")).toContainText(`All ${moves.length} rolls match.`);

  const [thrown] = moves[0].dice;
  const forged = (thrown % 6) + 1;
  await page.route(`**${path}?move=0`, async (route) => {
    const response = await route.fetch();
    // The first roll is in the page twice: as words, and as the data behind them.
    const body = (await response.text())
      .replace(/ rolled \d/, ` rolled ${forged}`)
      .replace(/(\\"dice\\":\[)\d/, `$1${forged}`);
    await route.fulfill({ response, body });
  });
  await open(page, `${path}?move=0`);
  await chooseFromMore(page, "Check the dice");
  await expect(page.getByRole("dialog")).toContainText(`Move 1 shows ${forged}, but should be ${thrown}.`);
});

test("a large board zooms to the token on a phone, and its jumps say where they lead", async ({ page, player }) => {
  const board = {
    size: 900,
    jumps: [
      { from: 40, to: 800 },
      { from: 880, to: 700 },
    ],
  };
  const game = await playOn([player], (await startGame([player], { board })).id, 5);
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, `/games/${game.id}/replay?move=0`);
  const number = (square: number) => page.locator(".board-numbers").getByText(String(square), { exact: true });
  await expect(number(900)).not.toBeInViewport();
  await button(page, "Go to the end").click();
  await expect(tokenOf(page, 0)).toHaveAttribute("data-square", String(game.seats[0].position));
  await expect(tokenOf(page, 0)).toBeInViewport();

  await page.getByRole("group", { name: /^Board/ }).press("ArrowLeft");
  await expect(page.locator(".board-tip")).toHaveText("Snake from 880 down to 700");
  await expect(number(880)).toBeInViewport();

  await button(page, "Show the whole board").click();
  for (const square of [1, 900]) await expect(number(square)).toBeInViewport();
  await number(40).hover({ force: true });
  await expect(page.locator(".board-tip")).toHaveText("Ladder from 40 up to 800");
});

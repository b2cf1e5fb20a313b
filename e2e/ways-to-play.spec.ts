import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { playOn, startGame } from "@/test/api";
import { test } from "./support/fixtures";
import { headline, loggedMoves, openGame, quickPhone, rollButton, turnPanel, victory } from "./support/play";

test.use(quickPhone);

test("in rounds, an early finish is celebrated and explained, and equal turns share a place", async ({
  player,
  newUser,
}) => {
  const { page } = player;
  const ben = await newUser("ben");
  // A two-faced die and these jumps make every game go 3, 6, 9.
  const jumps = [1, 2, 4, 5, 7, 8].map((from) => ({ from, to: 3 * Math.ceil(from / 3) }));
  const rules = { faces: 2, order: "rounds", turnsPerRound: 4 };
  const game = await startGame([player, ben], { board: { size: 9, jumps }, rules });
  const standings = page.getByRole("list", { name: "Players" }).getByRole("listitem");
  await openGame(page, game.id);
  await expect(page.getByRole("heading", { name: "Round 1" })).toBeVisible();
  await expect(standings).toContainText(["4 turns left", "4 turns left"]);

  await rollButton(page).click();
  await page.getByRole("button", { name: "Take all 3" }).click();
  await expect(page.getByText("You made it in 3 turns!").locator("..")).toContainText(
    `${ben.username} has 2 turns to beat that.`,
  );
  await expect(headline(page)).toHaveText(`Waiting for ${ben.username}`);
  await expect(victory(page)).toBeHidden();

  await playOn([player, ben], game.id);
  await expect(victory(page)).toHaveAccessibleName("You win!");
  await expect(victory(page).getByRole("list", { name: "Results" }).getByRole("listitem")).toContainText([
    "1st",
    "1st",
  ]);
});

test("pick one shows where each die would land, and the same throw after a reload", async ({ player }) => {
  const { page } = player;
  const jumps = [1, 2, 3, 4, 5, 6].map((from) => ({ from, to: from + 10 }));
  const { id } = await startGame([player], { board: { size: 30, jumps }, rules: { dice: 2, choice: "pick-one" } });
  const options = turnPanel(page).getByRole("button", { name: /Ladder to/ });
  await openGame(page, id);
  await page.keyboard.press("Enter");
  await expect(options.first()).toBeFocused();
  const thrown: number[] = (await player.api.get(`/games/${id}`)).game.seats[0].waiting.dice;
  const landings = thrown.map((die) => `Ladder to ${die + 10}`);
  await expect(options).toHaveText(landings);
  await expect(page.locator('[data-mark="option"]')).toHaveCount(new Set(thrown).size);

  await openGame(page, id);
  await expect(options).toHaveText(landings);
  await options.last().press("Enter");
  await expect(page.locator('[data-seat="0"]')).toHaveAttribute("data-square", String(thrown[1] + 10));
  await expect(rollButton(page)).toBeFocused();
});

test("in Tactics a tap on a square spends a card, and the review names the mistake and films the game", async ({
  player,
}) => {
  const { page } = player;
  // Whichever way the two-faced die falls, a nudge forward is worse than the ladder that it gives up.
  const board = {
    size: 13,
    jumps: [
      { from: 1, to: 9 },
      { from: 2, to: 7 },
    ],
  };
  const { id } = await startGame([player], { board, rules: { faces: 2, finish: "overshoot", nudges: 1 } });
  await openGame(page, id);
  await page.keyboard.press("Enter");
  await expect(turnPanel(page).getByRole("button", { name: /^Die.* Ladder to/ })).toBeFocused();
  const [die] = (await player.api.get(`/games/${id}`)).game.seats[0].waiting.dice;
  await expect(page.locator("[data-lit]")).toHaveCount(die + 1);
  await page.locator(`[data-lit="${die + 1}"]`).click();
  await expect(page.locator('[data-seat="0"]')).toHaveAttribute("data-square", die === 1 ? "7" : "3");
  await expect(loggedMoves(page).first()).toContainText("That includes a nudge forward.");
  await expect(page.getByRole("img", { name: /^Nudges left: 0/ })).toBeVisible();

  await playOn([player], id);
  await page.goto(`/games/${id}/replay`);
  const worst = page.getByRole("button", { name: /^Worst choice: move 1 / });
  await expect(worst).toContainText("Ladder to 9");
  await worst.click();
  await expect(page.locator('[data-mark="better"]')).toBeInViewport();

  await page.getByRole("button", { name: "Save animation" }).click();
  await expect(page.getByRole("img", { name: /short animation/ })).toHaveJSProperty("naturalWidth", 540);
  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save the animation" }).click();
  expect(readFileSync(await (await saving).path(), "latin1")).toMatch(/^GIF89a/);
});

test("with two seats on one phone, Roll names whose turn it is and takes their colour", async ({ player }) => {
  const { page } = player;
  const game = await startGame([player], { localPlayers: ["Mia"] });
  await openGame(page, game.id);
  for (const { name, token } of game.seats) {
    await expect(rollButton(page)).toHaveAccessibleName(`Roll for ${name}`);
    await expect(rollButton(page)).toHaveAttribute("style", new RegExp(`--color-token-${token.colour}`));
    await rollButton(page).click();
  }
  await expect(loggedMoves(page)).toContainText(["Mia rolled", `${player.username} rolled`]);
});

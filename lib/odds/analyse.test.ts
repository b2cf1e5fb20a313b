import { describe, expect, test } from "vitest";
import { makeBoard } from "@/lib/engine/presets";
import { parseSetup } from "@/lib/engine/setup";
import { inEnglish } from "@/lib/server/i18n/translator";
import { analyse } from "./analyse";
import { WORK_CAP, withBudget } from "./budget";
import { gameLength } from "./game-length";
import { boardReport, jumpEffects } from "./report";

const setupOf = (board, rules = {}) => parseSetup({ board, rules }).value;
const run = (work) => withBudget(WORK_CAP, work);
const analysed = (board, rules?, positions?) => run((budget) => analyse(setupOf(board, rules), positions, budget));
const lengthOf = (board, rules, players) => run((budget) => gameLength(setupOf(board, rules), players, budget));

/** With a two-sided die, every even square leads back to the start: the only way is 1, then 2 after 2. */
const gauntlet = (gates: number) =>
  makeBoard(2 * gates + 1, Object.fromEntries(Array.from({ length: gates }, (_, n) => [2 * n + 2, 1])));
const gauntletRules = { faces: 2, start: 1 };

describe("published figures", () => {
  test("the classic board (Althoen, King and Schilling, 1993)", () => {
    const { rolls } = analysed("classic").value;
    expect(rolls.mean).toBeCloseTo(39.22512230823496, 11);
    expect(rolls).toMatchObject({ min: 7, median: 32, mode: 22 });
  });

  test("three snakes (IBM's Ponder This, February 2020)", () => {
    expect(analysed(makeBoard(100, { 35: 15, 67: 61, 99: 9 })).value.rolls.mean).toBeCloseTo(66.978705, 6);
  });

  test("two dice on an empty board (TopCoder SRM 258)", () => {
    const { winChances } = analysed(makeBoard(99, {}), { dice: 2, finish: "overshoot" }, [0, 30]).value;
    expect(winChances[0]).toBeCloseTo(0.013280440302841312, 13);
  });
});

describe("figures worked out on paper", () => {
  test("a board that needs one exact roll is geometric", () => {
    const { rolls, winChances } = analysed(makeBoard(4, {}), {}, [0, 3]).value;
    expect(rolls).toEqual({
      min: 1,
      mean: expect.closeTo(6, 12),
      sd: expect.closeTo(30 ** 0.5, 12),
      median: 4,
      mode: 1,
    });
    expect(winChances).toEqual([expect.closeTo(6 / 11, 12), expect.closeTo(5 / 11, 12)]);
  });

  test("in rounds, a shared win counts for both", () => {
    const { winChances } = analysed(makeBoard(4, {}), { order: "rounds" }, [0, 0]).value;
    expect(winChances).toEqual([expect.closeTo(6 / 11, 12), expect.closeTo(6 / 11, 12)]);
  });

  test("ties go to the shorter game", () => {
    // Half of these games take one roll, and half take two.
    const { rolls } = analysed(makeBoard(4, { 1: 4, 2: 3 }), { faces: 2, finish: "overshoot" }).value;
    expect(rolls).toMatchObject({ median: 1, mode: 1, mean: 1.5, sd: 0.5 });
  });

  test.each([10, 40])("a wait for %i lucky rolls in a row keeps its precision", (gates) => {
    const { rolls, winChances } = analysed(gauntlet(gates), gauntletRules, [1, 1]).value;
    const variance = 2 ** (2 * gates + 2) - (2 * gates + 1) * 2 ** (gates + 1) - 2;
    expect(rolls.mean / (2 ** (gates + 1) - 2)).toBeCloseTo(1, 12);
    expect(rolls.sd / Math.sqrt(variance)).toBeCloseTo(1, 11);
    expect(rolls).toMatchObject({ min: gates, mode: gates });
    expect(rolls.median / rolls.mean).toBeCloseTo(Math.LN2, 2);
    expect(winChances[0] + winChances[1]).toBeCloseTo(1, 11);
  });

  test("picking the higher of two coins finishes four squares soonest", () => {
    const { rolls } = analysed(makeBoard(4, {}), { dice: 2, faces: 2, choice: "pick-one", finish: "overshoot" }).value;
    expect(rolls.mean).toBeCloseTo(2 + 7 / 16 + 1 / 64, 12);
  });
});

describe("positions", () => {
  test("a token that rests on a ladder's foot doesn't climb it", () => {
    expect(analysed("classic", {}, [80, 99]).value.winChances[0]).toBeLessThan(0.5);
  });

  test("a token on the last square has won", () => {
    expect(analysed("classic", {}, [99, 100]).value.winChances).toEqual([0, 1]);
  });

  test("one off the board is refused", () => {
    expect(analysed("classic", { start: 1 }, [0]).error).toMatchObject({ code: "invalid_input", field: "positions" });
  });

  test("a trap that only a given position can reach is refused only then", () => {
    const board = makeBoard(30, { 29: 3 });
    expect(analysed(board, { dice: 2 }).ok).toBe(true);
    expect(analysed(board, { dice: 2 }, [29]).error.code).toBe("board_unfinishable");
  });

  test("bumping gives a repeatable estimate, and says so", () => {
    const ask = () => analysed(makeBoard(8, {}), { collision: "bump", finish: "overshoot" }, [6, 3]).value;
    const estimate = ask();
    expect(estimate.estimate.games).toBeGreaterThan(1000);
    expect(ask()).toEqual(estimate);
  });
});

describe("refusals say what would fix them", () => {
  test("two dice can't roll 1", () => {
    expect(inEnglish(analysed("classic", { dice: 2 }).error)).toMatch(/square 99.*"finish" to "bounce"/);
  });

  test("nor can they once the nudges are gone", () => {
    expect(inEnglish(analysed("classic", { dice: 2, nudges: 3 }).error)).toMatch(
      /^Once its cards are spent.*square 99/,
    );
  });

  test("a trap counts even when there is a way past it", () => {
    const { error } = analysed(makeBoard(20, { 2: 19, 10: 5, 11: 5, 12: 5, 13: 5, 14: 5, 15: 5 }));
    expect(error.code).toBe("board_unfinishable");
    expect(inEnglish(error)).toMatch(/square 9 .* 10 and 15/);
  });

  test("over 10,000 rolls is too long for a game", () => {
    expect(lengthOf(gauntlet(12), gauntletRules, 2).ok).toBe(true);
    expect(inEnglish(lengthOf(gauntlet(13), gauntletRules, 2).error)).toContain("about 16,382 rolls");
    expect(analysed(gauntlet(1200), gauntletRules).error.code).toBe("board_too_long");
  });

  test("a crowd that can't stop bumping is too long", () => {
    const rules = { collision: "bump", faces: 2 };
    expect(lengthOf(makeBoard(30, {}), rules, 1).ok).toBe(true);
    expect(lengthOf(makeBoard(30, {}), rules, 18).error).toMatchObject({ code: "board_too_long", field: "rules" });
  }, 60_000);

  test("work stops at the cap", () => {
    expect(withBudget(1000, (budget) => analyse(setupOf("classic"), undefined, budget)).error.code).toBe(
      "board_too_complex",
    );
  });
});

test("the editor's figures add up", () => {
  const setup = setupOf("classic");
  const { rolls, visits, bars, firstPlayerWins } = run((budget) => boardReport(setup, budget)).value;
  expect(visits.reduce((sum, count) => sum + count)).toBeCloseTo(rolls.mean, 10);
  expect([visits[0], visits[16]]).toEqual([expect.closeTo(1, 12), 0]);
  expect(bars.reduce((sum, bar) => sum + bar.chance, 0)).toBeCloseTo(0.99, 2);
  expect(firstPlayerWins).toBeCloseTo(0.5079, 4);
  const without80 = analysed({ size: 100, jumps: setup.board.jumps.filter(({ from }) => from !== 80) }).value;
  expect(jumpEffects(setup)[80]).toBeCloseTo(rolls.mean - without80.rolls.mean, 10);
});

test("rounds shorten a game of four from 75.5 turns to 6.8 visits", () => {
  expect(lengthOf("classic", {}, 4).value.meanTurns).toBeCloseTo(75.5, 1);
  expect(lengthOf("classic", { order: "rounds", turnsPerRound: 3 }, 4).value).toMatchObject({
    meanRounds: expect.closeTo(6.8, 1),
    usualRounds: [5, 9],
  });
});

test.each([
  ["classic", {}],
  ["classic", { faces: 20, finish: "bounce" }],
  ["doubles", { dice: 2, again: "doubles", finish: "bounce" }],
  [makeBoard(600, { 90: 300, 410: 20, 599: 350 }), {}],
])("the report's chance for the first of two players is that of the whole race: %j, %j", (board, rules) => {
  const setup = parseSetup({ board, rules }).value;
  const { firstPlayerWins } = run((budget) => boardReport(setup, budget)).value;
  expect(firstPlayerWins).toBeCloseTo(run((budget) => analyse(setup, [0, 0], budget)).value.winChances[0], 6);
});

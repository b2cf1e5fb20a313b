import { expect, test } from "vitest";
import { boardProblems } from "@/lib/engine/board";
import { ruleSets } from "@/lib/engine/presets";
import { defaultRules } from "@/lib/engine/rules";
import { WORK_CAP, withBudget } from "@/lib/odds/budget";
import { buildModel } from "@/lib/odds/model";
import { playableModel } from "@/lib/odds/playable";
import { inEnglish } from "@/lib/server/i18n/translator";
import { gallery } from "./gallery";
import { generateBoard } from "./generate";

const generate = (wish) =>
  withBudget(WORK_CAP, (budget) => generateBoard({ rules: defaultRules, seed: 1, ...wish }, budget));
const wishes = [
  ...[10, 12, 17, 23, 39, 60, 110, 200].map((turns) => [turns, ruleSets[0]]),
  ...ruleSets.slice(1).map((set) => [30, set]),
];

test.each(wishes)("%i turns: on target, finishable, and no square shared", (turns, set) => {
  const rules = { ...defaultRules, ...set.rules };
  const { board } = generate({ turns, rules, seed: turns }).value;
  const model = withBudget(WORK_CAP, (budget) => buildModel({ board, rules }, budget)).value;
  expect(Math.abs(model.meanTurns[0] / turns - 1)).toBeLessThanOrEqual(0.05);
  expect(boardProblems(board, { chains: true })).toEqual([]);
  expect(new Set(board.jumps.flatMap(({ from, to }) => [from, to])).size).toBe(2 * board.jumps.length);
});

test("the seed decides the board", () => {
  expect(generate({ turns: 30 })).toEqual(generate({ turns: 30 }));
  expect(generate({ turns: 30, seed: 2 })).not.toEqual(generate({ turns: 30 }));
});

test("a wish that can't be met says which way to change it", () => {
  const advice = (wish) => inEnglish(generate(wish).error);
  expect(advice({ turns: 200, size: 16 })).toContain("fewer turns, or a larger board");
  const rules = { ...defaultRules, faces: 20 };
  expect(advice({ turns: 10, size: 20, rules })).toContain("more turns, or a smaller board");
  expect(advice({ turns: 10, size: 16, rules })).toMatch(/Ask for more turns\.$/);
  expect(advice({ turns: 10, rules })).toMatch(/Ask for more turns\.$/);
  expect(advice({ turns: Number.NaN })).toBe("Ask for 10 to 200 turns.");
});

test.each(gallery)("$id can be played under every rule set", ({ board }) => {
  expect(boardProblems(board, { chains: true })).toEqual([]);
  for (const set of ruleSets) {
    const rules = { ...defaultRules, ...set.rules };
    expect(withBudget(WORK_CAP, (budget) => playableModel({ board, rules }, 4, budget)).ok, set.id).toBe(true);
  }
});

import { expect, test } from "vitest";
import { moveToken, readThrow } from "@/lib/engine/move";
import { parseSetup } from "@/lib/engine/setup";
import { liveChances } from "./live-chances";
import { buildModel } from "./model";
import { chooserFor } from "./policy";

const budget = { spend: () => {} };
const setup = parseSetup({ rules: { dice: 2, choice: "pick-one" } }).value;
const model = buildModel(setup, budget).value;

test("the fastest choice takes ladders, dodges snakes and finishes", () => {
  const choose = (position, dice) =>
    dice[chooserFor(setup, model.policy)({ position, streak: 0 }, { kind: "die", dice }).die];
  expect([choose(0, [6, 1]), choose(84, [3, 2]), choose(97, [3, 2]), choose(79, [6, 1])]).toEqual([1, 2, 3, 1]);
});

test("it reaches the optimum that plain value iteration finds", () => {
  const faces = [1, 2, 3, 4, 5, 6];
  const turns = new Array(101).fill(0);
  const ends = turns.map((_, position) =>
    faces.map((die) => moveToken(setup, { position, streak: 0 }, readThrow(setup.rules, { dice: [die] })).to),
  );
  for (let sweep = 0; sweep < 200; sweep++) {
    for (let square = 99; square >= 0; square--) {
      const bests = ends[square].flatMap((one) => ends[square].map((other) => Math.min(turns[one], turns[other])));
      turns[square] = 1 + bests.reduce((sum, best) => sum + best) / 36;
    }
  }
  expect(model.meanTurns[0]).toBeCloseTo(turns[0], 10);
});

test("a throw that awaits its choice already counts", () => {
  const seat = { position: 97, streak: 0, turns: 5, resigned: false, waiting: { kind: "roll" } };
  expect(liveChances(setup, [{ ...seat, waiting: { kind: "die", dice: [1, 3] } }, seat], budget).value.chances).toEqual(
    [1, 0],
  );
  expect(liveChances(setup, [{ ...seat, resigned: true }, seat], budget).value.chances).toEqual([
    0,
    expect.closeTo(1, 9),
  ]);
});

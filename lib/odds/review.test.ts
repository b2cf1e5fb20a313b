import fc from "fast-check";
import { expect, test } from "vitest";
import { makeMove } from "@/lib/engine/apply";
import { makeBoard } from "@/lib/engine/presets";
import { defaultRules, ruleValues } from "@/lib/engine/rules";
import { parseSetup } from "@/lib/engine/setup";
import { nextInTurn } from "@/lib/engine/simulate";
import { buildModel } from "./model";
import { freshGame } from "./playout";
import { seededRandom } from "./random";
import { reviewGame } from "./review";
import { answerWith, chooserFor, randomChooser } from "./strategy";
import { chanceTimeline } from "./timeline";

const budget = { spend: () => {} };

function playGame(setup, players, dice, choose, most = 150) {
  let state = freshGame(setup, players);
  const moves = [];
  while (state.status === "playing" && moves.length < most) {
    const played = makeMove(setup, state, nextInTurn(setup, state), dice, choose).value;
    moves.push({ seq: moves.length + 1, ...played.move });
    state = played.state;
  }
  return { state, moves, review: reviewGame({ setup, players, moves }, budget).value };
}

const anySetup = fc
  .record({
    ...Object.fromEntries(Object.entries(ruleValues).map(([field, values]) => [field, fc.constantFrom(...values)])),
    faces: fc.integer({ min: 2, max: 5 }),
    turnsPerRound: fc.constant(1),
  })
  .map((rules) => parseSetup({ board: makeBoard(18, { 3: 9, 7: 2, 9: 13, 16: 5 }), rules }))
  .filter((setup) => setup.ok && buildModel(setup.value, budget).ok)
  .map((setup) => setup.value);

test("luck, choices and answers add up to each player's difference from the expected length", () => {
  fc.assert(
    fc.property(anySetup, fc.integer({ min: 1, max: 3 }), fc.integer(), fc.boolean(), (setup, players, seed, well) => {
      const random = seededRandom(seed);
      const dice = () => Array.from({ length: setup.rules.dice }, () => 1 + random(setup.rules.faces));
      const model = buildModel(setup, budget).value;
      const chooser = well ? chooserFor(setup, model.strategy) : randomChooser(setup, random);
      const choose = (footing, open) => (open.kind === "answer" ? answerWith(0.7, random) : chooser(footing, open));
      const { state, review } = playGame(setup, players, dice, choose);
      expect(review.expected).toBeCloseTo(model.meanTurns[setup.rules.start], 9);
      for (const [seat, { luck, choices, answers, toGo, worst }] of review.seats.entries()) {
        const { turns, position } = state.seats[seat];
        expect(luck + choices + answers).toBeCloseTo(review.expected - turns - toGo, 8);
        expect(toGo === 0).toBe(position === setup.board.size);
        expect(choices).toBeLessThanOrEqual(0);
        if (well) expect([choices, worst]).toEqual([expect.closeTo(0, 8), null]);
        if (setup.rules.ask === "never") expect(answers).toBe(0);
      }
    }),
    { seed: 16, numRuns: 40 },
  );
});

test("luck evens out, however badly one plays", () => {
  const setup = parseSetup({ board: makeBoard(20, { 4: 14, 17: 3 }), rules: { nudges: 1, charms: 1 } }).value;
  const random = seededRandom(3);
  const seats = Array.from(
    { length: 200 },
    () => playGame(setup, 1, () => [1 + random(6)], randomChooser(setup, random)).review.seats[0],
  );
  const mean = (of) => seats.reduce((sum, seat) => sum + of(seat), 0) / seats.length;
  expect(Math.abs(mean(({ luck }) => luck))).toBeLessThan(4 * Math.sqrt(mean(({ luck }) => luck ** 2) / seats.length));
  expect(mean(({ choices }) => choices)).toBeLessThan(-3);
});

test("the worst choice is the one that cost most, and comes with the better one", () => {
  const setup = parseSetup({ board: makeBoard(30, { 5: 29 }), rules: { dice: 2, choice: "pick-one" } }).value;
  const throws = [
    [1, 2],
    [6, 4],
    [3, 3],
  ];
  const { seats } = playGame(
    setup,
    1,
    (_, n) => throws[n],
    () => ({ kind: "die", die: 0 }),
    3,
  ).review;
  expect(seats[0]).toMatchObject({ chosen: 3, worst: { seq: 2, made: { chosen: 0 }, better: { chosen: 1 } } });
  const { meanTurns } = buildModel(setup, budget).value;
  expect(seats[0].worst.lost).toBeCloseTo(meanTurns[7] - meanTurns[29], 9);
});

test.each([0, 7])("a resignation after move %i that wins the game is its turning point", (afterSeq) => {
  // The winner's first roll climbs a ladder that gains them more than the resignation does.
  const setup = { board: { size: 40, jumps: [{ from: 1, to: 26 }] }, rules: defaultRules };
  const { moves } = playGame(setup, 2, () => [1], undefined, afterSeq);
  const record = { setup, players: 2, moves, resignations: [{ seat: 1, afterSeq }], winners: [0] };
  const { before, after } = chanceTimeline(record, budget).value.turningPoint;
  expect(after).toEqual({ seq: afterSeq, resigner: 1, chances: [expect.closeTo(1), 0] });
  expect(before.seq).toBe(afterSeq);
  expect(before.chances[1]).toBeGreaterThan(0);
});

import { expect, test } from "vitest";
import { makeMove } from "@/lib/engine/apply";
import { choicesIn } from "@/lib/engine/decisions";
import { moveToken, readThrow } from "@/lib/engine/move";
import { winnersOf } from "@/lib/engine/places";
import { makeBoard } from "@/lib/engine/presets";
import { parseSetup } from "@/lib/engine/setup";
import { nextInTurn } from "@/lib/engine/simulate";
import { makeSeat } from "@/lib/engine/state";
import { liveChances } from "./live-chances";
import { buildModel } from "./model";
import { playableModel } from "./playable";
import { freshGame } from "./playout";
import { seededRandom } from "./random";
import { boardReport } from "./report";
import { chooserFor } from "./strategy";

const budget = { spend: () => {} };
const setup = parseSetup({ rules: { dice: 2, choice: "pick-one" } }).value;
const model = buildModel(setup, budget).value;

test("the fastest choice takes ladders, dodges snakes and finishes", () => {
  const choose = (position, dice) =>
    dice[chooserFor(setup, model.strategy)({ ...makeSeat(setup.rules), position }, { kind: "die", dice }).die];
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
  const seat = { ...makeSeat(setup.rules), position: 97, turns: 5 };
  expect(liveChances(setup, [{ ...seat, waiting: { kind: "die", dice: [1, 3] } }, seat], budget).value.chances).toEqual(
    [1, 0],
  );
  expect(liveChances(setup, [{ ...seat, resigned: true }, seat], budget).value.chances).toEqual([
    0,
    expect.closeTo(1, 9),
  ]);
});

const modelOf = (rules, board = "classic", accuracy = undefined) =>
  buildModel({ ...parseSetup({ board, rules }).value, accuracy }, budget).value;

test("Tactics takes 14.894558 turns on the classic board", () => {
  expect(modelOf({ nudges: 2, charms: 1 }).meanTurns[0]).toBeCloseTo(14.894558, 5);
});

test.each([
  ["never spends a card", 0.9, () => "none"],
  ["spends at random", 0.86, (cards, random) => cards[random(cards.length)]],
])("against someone who %s, the best play wins about %f of Tactics games, as the manual says", (_how, share, spend) => {
  const tactics = parseSetup({ rules: { nudges: 2, charms: 1 } }).value;
  const chooseWell = chooserFor(tactics, modelOf(tactics.rules).strategy);
  const [random, games] = [seededRandom(1), 1000];
  let wins = 0;
  for (let game = 0; game < games; game++) {
    let state = freshGame(tactics, 2);
    while (state.status === "playing") {
      const seat = nextInTurn(tactics, state);
      const chooseBadly = (footing, decision) => ({
        kind: "card",
        card: spend(
          choicesIn(tactics, footing, decision).map(({ card }) => card),
          random,
        ),
      });
      ({ state } = makeMove(
        tactics,
        state,
        seat,
        () => [1 + random(6)],
        seat === game % 2 ? chooseWell : chooseBadly,
      ).value);
    }
    wins += Number(winnersOf(state.seats).includes(game % 2));
  }
  expect(Math.abs(wins / games - share)).toBeLessThan(0.03);
});

test.each([
  ["stay", 3, 0],
  ["bounce", 1, 2],
  ["overshoot", 3, 3],
])(
  "with %s, %i nudges and %i charms, it reaches the optimum of the cards as they are worded",
  (finish, nudges, charms) => {
    const ends = { 4: 13, 9: 2, 16: 7, 17: 3, 18: 5 };
    const landing = (from, steps) =>
      from + steps <= 20 ? from + steps : { stay: null, bounce: 40 - from - steps, overshoot: 20 }[finish];
    const turns = Array.from({ length: 4 }, () => Array.from({ length: 4 }, () => new Array(21).fill(0)));
    const after = (n, c, from, steps) => turns[n][c][ends[landing(from, steps)] ?? landing(from, steps) ?? from];
    const best = (n, c, from, die) =>
      Math.min(
        after(n, c, from, die),
        ...(n > 0 ? [die + 1, die - 1].filter(Boolean).map((steps) => after(n - 1, c, from, steps)) : []),
        ...(c > 0 && ends[landing(from, die)] < landing(from, die) ? [turns[n][c - 1][landing(from, die)]] : []),
      );
    for (let n = 0; n <= nudges; n++) {
      for (let c = 0; c <= charms; c++) {
        for (let step = 0; step < 20 * 300; step++) {
          const from = 19 - (step % 20);
          turns[n][c][from] = 1 + [1, 2, 3, 4, 5, 6].reduce((sum, die) => sum + best(n, c, from, die), 0) / 6;
        }
      }
    }
    expect(modelOf({ finish, nudges, charms }, makeBoard(20, ends)).meanTurns[0]).toBeCloseTo(
      turns[nudges][charms][0],
      8,
    );
  },
);

test("the heat map counts the rolls made with every hand of cards", () => {
  const { visits, rolls } = boardReport(parseSetup({ rules: { nudges: 2, charms: 1 } }).value, budget).value;
  expect(visits.reduce((sum, count) => sum + count)).toBeCloseTo(rolls.mean, 9);
});

test("a game that only its cards make playable is refused, since they can be wasted", () => {
  const verdict = (board, rules) => playableModel(parseSetup({ board, rules }).value, 1, budget).error?.code;
  expect(verdict(makeBoard(30, {}), { dice: 2, nudges: 3 })).toBe("board_unfinishable");
  const gauntlet = makeBoard(
    60,
    Object.fromEntries([11, 21, 31, 41, 51].flatMap((at) => [0, 1, 2, 3, 4].map((n) => [at + n, 1]))),
  );
  expect(verdict(gauntlet, { nudges: 3, charms: 3 })).toBe(verdict(gauntlet, {}));
  expect(verdict(gauntlet, {})).toBe("board_too_long");
});

test("questions stretch a game by their accuracy", () => {
  const plain = modelOf({}).meanRolls[0];
  expect(modelOf({ ask: "roll" }, "classic", 0.5).meanRolls[0]).toBeCloseTo(plain / 0.5, 9);
  const laddersOnly = modelOf({}, makeBoard(30, { 3: 20 })).meanRolls[0];
  expect(modelOf({ ask: "jumps" }, makeBoard(30, { 3: 20, 25: 2 }), 1).meanRolls[0]).toBeCloseTo(laddersOnly, 9);
});

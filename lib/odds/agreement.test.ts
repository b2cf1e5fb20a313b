import { expect, test } from "vitest";
import { makeMove } from "@/lib/engine/apply";
import { winnersOf } from "@/lib/engine/places";
import { ruleValues } from "@/lib/engine/rules";
import { parseSetup } from "@/lib/engine/setup";
import { nextInTurn } from "@/lib/engine/simulate";
import { analyse } from "./analyse";
import { gameLength } from "./game-length";
import { liveChances } from "./live-chances";
import { buildModel } from "./model";
import { freshGame, seededPlayout } from "./playout";
import { seededRandom } from "./random";
import { answerWith, chooserFor } from "./strategy";
import { chanceTimeline } from "./timeline";

// The exact figures against games played on the real engine, over random boards and rules.

const GAMES = 400;
const budget = { spend: () => {} };
const random = seededRandom(2024);

function randomSetup() {
  for (;;) {
    const size = 8 + random(20);
    const jumps = Array.from({ length: random(7) }, () => ({ from: 1 + random(size), to: 1 + random(size) }));
    const rules = Object.fromEntries(
      Object.entries(ruleValues).map(([name, values]) => [name, values[random(values.length)]]),
    );
    const setup = parseSetup({ board: { size, jumps }, rules: { ...rules, faces: 2 + random(5), collision: "share" } });
    const model = setup.ok && buildModel(setup.value, budget);
    // Rounds are five times as likely to pass, having five values of turnsPerRound.
    if (!model?.ok || (rules.order === "rounds" && random(5) > 0)) continue;
    if (model.value.meanRolls[setup.value.rules.start] < 18) return [setup.value, model.value];
  }
}

const cases = Array.from({ length: 16 }, (_, n) => [n, ...randomSetup()]);
const sample = (play) => Array.from({ length: GAMES }, play);

function expectMean(values: number[], exact: number) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length;
  expect(Math.abs(mean - exact)).toBeLessThanOrEqual(4 * Math.sqrt(variance / values.length) + 5 / values.length);
}

test("the cases cover every value of every rule but bumping", () => {
  for (const [name, values] of Object.entries(ruleValues)) {
    if (name === "collision" || name === "turnsPerRound") continue;
    expect(new Set(cases.map(([, setup]) => setup.rules[name])), name).toEqual(new Set(values));
  }
});

test.each(cases)("%i: one player's rolls, and the length of a game of three", (n, setup, model) => {
  const playOut = seededPlayout(setup, model.strategy, budget, n);
  const { rolls } = analyse(setup, undefined, budget).value;
  const solo = sample(() => playOut(freshGame(setup, 1), Infinity).rolls);
  expectMean(solo, rolls.mean);
  expectMean(
    solo.map((count) => (count - rolls.mean) ** 2),
    rolls.sd ** 2,
  );
  expect(Math.min(...solo)).toBeGreaterThanOrEqual(rolls.min);
  expect(solo.filter((count) => count <= rolls.median).length / GAMES).toBeGreaterThan(0.4);
  expect(solo.filter((count) => count < rolls.median).length / GAMES).toBeLessThan(0.6);

  const length = gameLength(setup, 3, budget).value;
  const ends = sample(() => playOut(freshGame(setup, 3), Infinity).state);
  expectMean(
    ends.map((end) => end.round),
    length.meanRounds,
  );
  expectMean(
    ends.map((end) => end.seats.reduce((sum, seat) => sum + seat.turns, 0)),
    length.meanTurns,
  );
});

test.each(cases)("%i: chances to win from the middle of a game", (n, setup, model) => {
  const playOut = seededPlayout(setup, model.strategy, budget, n);
  let middle = freshGame(setup, 3);
  // Stops in the middle of a turn when the dice offer one.
  for (let roll = 0; roll < 8 && !(roll > 2 && middle.seats.some((seat) => seat.streak > 0)); roll++) {
    const { state } = playOut(middle, 1);
    if (state.status === "playing") middle = state;
  }
  const { chances } = liveChances(setup, middle.seats, budget).value;
  const winners = sample(() => winnersOf(playOut(middle, Infinity).state.seats));
  for (const seat of [0, 1, 2])
    expectMean(
      winners.map((firsts) => Number(firsts.includes(seat))),
      chances[seat],
    );
});

test.each(cases)("%i: a replay's chances match the live ones, and end with the winners", (n, setup, model) => {
  const dice = seededRandom(n);
  const chooseWell = chooserFor(setup, model.strategy);
  const choose = (footing, open) => (open.kind === "answer" ? answerWith(0.8, dice) : chooseWell(footing, open));
  const states = [freshGame(setup, 3)];
  const moves = [];
  for (let state = states[0]; state.status === "playing"; state = states.at(-1)) {
    const seat = nextInTurn(setup, state);
    const thrown = Array.from({ length: setup.rules.dice }, () => 1 + dice(setup.rules.faces));
    const played = makeMove(setup, state, seat, () => thrown, choose).value;
    moves.push({ seq: moves.length + 1, ...played.move });
    states.push(played.state);
  }
  const winners = winnersOf(states.at(-1).seats);
  const { points, turningPoint } = chanceTimeline(
    { setup, players: 3, moves, resignations: [], winners },
    budget,
  ).value;
  const half = moves.length >> 1;
  const live = liveChances(setup, states[half].seats, budget).value;
  expect(points[half].chances).toEqual(live.chances.map((chance) => expect.closeTo(chance, 9)));
  expect(points.at(-1).chances).toEqual([0, 1, 2].map((seat) => expect.closeTo(Number(winners.includes(seat)), 9)));
  if (turningPoint) expect(winners).toContain(turningPoint.seat);
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rollDice } from "@/lib/dice/roll";
import { actionsFor, apply, defaultAction, makeMove } from "./apply";
import { choicesIn } from "./decisions";
import { seatsToMove } from "./game";
import { cardPlays } from "./move";
import { winnersOf } from "./places";
import { defaultRules, ruleValues } from "./rules";
import { parseSetup } from "./setup";
import { simulate } from "./simulate";
import { makeGame, makeSeat } from "./state";

/** A small table on a bare board of ten. A step is [seat, die], or [seat, "resign"]. */
function play(rules, bots, ...steps) {
  const setup = { board: { size: 10, jumps: [] }, rules: { ...defaultRules, faces: 10, ...rules } };
  let state = makeGame(bots.map((bot) => makeSeat(setup.rules, bot)));
  for (const [seat, die] of steps) {
    state = apply(setup, state, seat, { kind: die === "resign" ? die : "roll" }, () => [die]).value.state;
  }
  const of = (field) => state.seats.map((seat) => seat[field]);
  return {
    status: state.status,
    places: of("place"),
    positions: of("position"),
    toMove: seatsToMove(setup, state),
    round: state.round,
  };
}

const people = (count) => Array(count).fill(false);
const rounds = { order: "rounds", turnsPerRound: 2 };

describe("endings", () => {
  test("the first finisher ends it, and the rest rank by square", () => {
    expect(play({}, people(4), [0, 3], [1, 5], [2, 3], [3, 10])).toMatchObject({
      status: "finished",
      places: [3, 2, 3, 1],
      toMove: [],
    });
  });

  test("places plays on until one is left", () => {
    const first = [
      [0, 1],
      [1, 10],
    ];
    expect(play({ ending: "places" }, people(3), ...first)).toMatchObject({
      status: "playing",
      places: [null, 1, null],
      toMove: [2],
    });
    expect(play({ ending: "places" }, people(3), ...first, [2, 2], [0, 9])).toMatchObject({
      status: "finished",
      places: [2, 1, 3],
    });
  });

  test("everyone plays on until the last is home, or has left", () => {
    const everyone = (...steps) => play({ ending: "everyone" }, people(2), [0, 10], [1, 4], ...steps);
    expect(everyone()).toMatchObject({ status: "playing", places: [1, null], toMove: [1] });
    expect(everyone([1, 6])).toMatchObject({ status: "finished", places: [1, 2], positions: [10, 10] });
    expect(everyone([1, "resign"])).toMatchObject({ status: "finished", places: [1, 2] });
  });

  test("a resigned seat is skipped and ranks last, however far it got", () => {
    expect(play({}, people(3), [0, 9], [0, "resign"], [1, 1], [2, 2]).toMove).toEqual([1]);
    expect(play({}, people(3), [0, 9], [0, "resign"], [1, 1], [2, 10]).places).toEqual([3, 2, 1]);
  });

  test("resigning on your turn passes it, and the last one left wins", () => {
    expect(play({}, people(3), [0, "resign"]).toMove).toEqual([1]);
    expect(play({}, people(3), [0, "resign"], [2, "resign"])).toMatchObject({ status: "finished", places: [2, 1, 2] });
  });

  test("with no people left and no finisher it is cancelled", () => {
    expect(play({}, people(1), [0, "resign"]).status).toBe("cancelled");
    expect(play({}, [false, true, true], [0, "resign"])).toMatchObject({
      status: "cancelled",
      places: [null, null, null],
    });
  });

  test("a bump sends others back, but not from the start or after a roll that didn't move", () => {
    expect(play({ collision: "bump" }, people(2), [0, 4], [1, 4]).positions).toEqual([0, 4]);
    expect(play({ collision: "bump", start: 1, finish: "bounce", faces: 20 }, people(2), [0, 20]).positions).toEqual([
      1, 1,
    ]);
    expect(play({ collision: "bump", entry: "max" }, people(2), [0, 3]).positions).toEqual([0, 0]);
  });
});

describe("rounds", () => {
  test("a finisher waits for the round to close", () => {
    expect(play(rounds, people(2), [1, 4], [1, 6])).toMatchObject({
      status: "playing",
      places: [null, null],
      toMove: [0],
    });
  });

  test("fewer turns win, and equal turns share", () => {
    expect(play(rounds, people(2), [1, 4], [1, 6], [0, 10]).places).toEqual([1, 2]);
    expect(play(rounds, people(3), [1, 4], [1, 6], [0, 5], [0, 5], [2, 1], [2, 1]).places).toEqual([1, 1, 3]);
  });

  test("with places, a resignation that leaves one player ends the game at once", () => {
    const firstRound = [
      [0, 10],
      [1, 1],
      [1, 1],
      [2, 1],
      [2, 1],
    ];
    expect(play({ ...rounds, ending: "places" }, people(3), ...firstRound, [2, "resign"])).toMatchObject({
      status: "finished",
      places: [1, 2, 3],
    });
  });

  test("a resignation can close the round", () => {
    expect(play(rounds, people(3), [0, 1], [0, 1], [1, 1], [1, 1], [2, "resign"])).toMatchObject({
      round: 2,
      toMove: [0, 1],
    });
  });
});

test("a simulation names a throw that the dice can't make", () => {
  const setup = parseSetup({}).value;
  expect(simulate(setup, 1, [[3], [7]]).error.values).toEqual({
    roll: 2,
    problem: { key: "turnFailures.noSuchFace", values: { face: 7, faces: 6 } },
  });
  expect(simulate(setup, 1, [[3, 3]]).error.values).toMatchObject({
    roll: 1,
    problem: { key: "turnFailures.diceCount" },
  });
});

test("a simulation of endless chains is refused", () => {
  const jumps = Array.from({ length: 2497 }, (_, index) => ({ from: index + 2, to: index === 2496 ? 1 : index + 3 }));
  const setup = parseSetup({ board: { size: 2500, jumps }, rules: { chains: true } }).value;
  expect(simulate(setup, 1, Array(48_000).fill([1])).error.key).toBe("turnFailures.tooLongToSimulate");
});

const anyRules = fc.record({
  ...Object.fromEntries(Object.entries(ruleValues).map(([field, values]) => [field, fc.constantFrom(...values)])),
  faces: fc.integer({ min: 2, max: 8 }),
});
const anyBoard = fc.integer({ min: 4, max: 40 }).chain((size) => {
  const jump = fc.record({ from: fc.integer({ min: 1, max: size - 1 }), to: fc.integer({ min: 1, max: size }) });
  return fc
    .uniqueArray(jump, { selector: ({ from }) => from, maxLength: 6 })
    .map((jumps) => ({ size, jumps: jumps.filter(({ from, to }) => from !== to) }));
});
const anySetup = (fixed = {}) =>
  fc
    .tuple(anyBoard, anyRules)
    .map(([board, chosen]) => {
      const rules = { ...chosen, ...fixed };
      return parseSetup({ board, rules: rules.order === "turns" ? { ...rules, turnsPerRound: 1 } : rules });
    })
    .filter((setup) => setup.ok)
    .map((setup) => setup.value);

const diceFor = (setup) => (seat, n) => rollDice({ seed: "ab".repeat(32), entropy: [] }, setup.rules, seat, n);

/** Up to twelve rounds with real dice. `pick` chooses who goes next among those who may. */
function playOut(setup, players, pick, onRoll = () => {}) {
  let state = makeGame(Array.from({ length: players }, () => makeSeat(setup.rules)));
  while (state.status === "playing" && state.round <= 12) {
    const seat = pick(seatsToMove(setup, state));
    const { rolls } = state.seats[seat];
    const played = makeMove(setup, state, seat, diceFor(setup), (footing, decision) => {
      const choices = choicesIn(setup, footing, decision);
      return choices[rolls % choices.length];
    }).value;
    onRoll(state, seat, { state: played.state, ...played.move });
    state = played.state;
  }
  return state;
}

describe("on any board, under any rules", () => {
  const players = fc.integer({ min: 1, max: 5 });
  const seeded = { seed: 1993, numRuns: 120 };

  test("tokens stay on the board, and a move's events lead from its start to its end", () => {
    fc.assert(
      fc.property(anySetup(), players, (setup, count) => {
        const end = playOut(
          setup,
          count,
          (seats) => seats[0],
          (_before, _seat, { state, from, to, events }) => {
            expect(
              state.seats.every(({ position }) => position >= setup.rules.start && position <= setup.board.size),
            ).toBe(true);
            const walked = events
              .filter((event) => "to" in event && event.type !== "bumped")
              .reduce((at, event) => (event.from === at ? event.to : Number.NaN), from);
            expect(walked).toBe(to);
          },
        );
        expect(winnersOf(end.seats).length > 0 || end.status === "playing").toBe(true);
      }),
      seeded,
    );
  });

  test("exactly the listed actions are accepted, and the default is one of them", () => {
    const candidates = [
      { kind: "roll" },
      ...[-1, 0, 1, 2, 3].map((die) => ({ kind: "die", die })),
      ...cardPlays.map((card) => ({ kind: "card", card })),
      ...[true, false].map((right) => ({ kind: "answer", right })),
    ];
    fc.assert(
      fc.property(anySetup(), players, fc.infiniteStream(fc.nat()), (setup, count, picks) => {
        let state = makeGame(Array.from({ length: count }, () => makeSeat(setup.rules)));
        for (let step = 0; step < 30; step++) {
          const seat = picks.next().value % count;
          const legal = actionsFor(setup, state, seat);
          const accepted = candidates.filter((action) => apply(setup, state, seat, action, diceFor(setup)).ok);
          expect(accepted).toEqual(legal);
          if (legal.length === 0) continue;
          expect(legal).toContainEqual(defaultAction(state, seat));
          state = apply(setup, state, seat, legal[picks.next().value % legal.length], diceFor(setup)).value.state;
        }
      }),
      { ...seeded, numRuns: 60 },
    );
  });

  test("in turns, one seat moves, in order, and no other can", () => {
    fc.assert(
      fc.property(anySetup({ order: "turns", ending: "first" }), players, (setup, count) => {
        let expected = 0;
        playOut(
          setup,
          count,
          (seats) => seats[0],
          (before, seat, { events }) => {
            expect(seatsToMove(setup, before)).toEqual([expected]);
            const early = apply(setup, before, (seat + 1) % count, { kind: "roll" }, diceFor(setup));
            if (count > 1) expect(early.error.code).toBe("not_your_turn");
            if (events.at(-1).type !== "again") expected = (seat + 1) % count;
          },
        );
      }),
      { ...seeded, numRuns: 60 },
    );
  });

  test("in rounds, any order of arrival gives the same result", () => {
    fc.assert(
      fc.property(
        anySetup({ order: "rounds", collision: "share" }),
        players,
        fc.infiniteStream(fc.nat()),
        (setup, count, picks) => {
          const shuffled = playOut(setup, count, (seats) => seats[picks.next().value % seats.length]);
          expect(shuffled).toEqual(playOut(setup, count, (seats) => seats[0]));
        },
      ),
      seeded,
    );
  });
});

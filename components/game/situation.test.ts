import { expect, test } from "vitest";
import { sampleGame } from "@/test/sample-game";
import { situationOf } from "./situation";

const caughtUp = { shownSeq: 0, unshown: [], missedUntil: 0 };
const showing = (...seats: number[]) => ({ ...caughtUp, unshown: seats.map((seat) => ({ seat })) });
const rounds = { order: "rounds", turnsPerRound: 3 } as const;

test("neither the next turn nor the victory is told while a roll is being shown", () => {
  const myTurnNext = sampleGame([{ turnsLeft: 1 }, {}], { lastSeq: 1 });
  const won = sampleGame([{}, { position: 100 }], {
    lastSeq: 1,
    status: "finished",
    outcome: { kind: "won", winners: [1] },
    rules: rounds,
  });
  for (const game of [myTurnNext, won]) {
    expect(situationOf(game, [0], showing(1))).toMatchObject({ kind: "moving", seat: { seat: 1 } });
    expect(situationOf(game, [0], showing())).toEqual({ kind: "moving", seat: undefined });
  }
  expect(situationOf(myTurnNext, [0], { ...caughtUp, shownSeq: 1 }).kind).toBe("roll");
  expect(situationOf(won, [0], { ...caughtUp, shownSeq: 1 }).kind).toBe("finished");
});

test("in rounds a player waits for their own roll to be shown, but not for others'", () => {
  const game = sampleGame([{ turnsLeft: 2 }, { turnsLeft: 1 }], { lastSeq: 2, rules: rounds });
  expect(situationOf(game, [0], showing(1, 1)).kind).toBe("roll");
  expect(situationOf(game, [0], showing(1, 0))).toMatchObject({ kind: "moving", seat: { seat: 0 } });
});

test("on a shared device a throw that awaits its choice comes first", () => {
  const game = sampleGame([{ turnsLeft: 1 }, { turnsLeft: 1, waiting: { kind: "die", dice: [2, 5] } }], {
    rules: rounds,
  });
  expect(situationOf(game, [0, 1], caughtUp)).toMatchObject({ kind: "choose", seat: { seat: 1 } });
});

test("someone who is away can come back to a game that paused for it, but not to one that the host paused", () => {
  const pausedBy = (by) => sampleGame([{ away: true }], { paused: { by, since: "" } });
  expect(situationOf(pausedBy("away"), [0], caughtUp).kind).toBe("away");
  expect(situationOf(pausedBy("host"), [0], caughtUp).kind).toBe("paused");
});

test("missed moves don't hold up a roll that is due, and offer none that isn't", () => {
  const behind = { ...showing(1, 1), missedUntil: 2 };
  const game = sampleGame([{ turnsLeft: 1 }, {}], { lastSeq: 2 });
  expect(situationOf(game, [0], behind)).toMatchObject({ kind: "catching-up", seat: { seat: 0 } });
  expect(situationOf(game, [1], behind)).toEqual({ kind: "catching-up", seat: undefined });
  const paused = { ...game, paused: { by: "host", since: "" } };
  expect(situationOf(paused, [0], behind)).toEqual({ kind: "catching-up", seat: undefined });
});

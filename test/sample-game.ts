import type { Game, Move, Seat } from "@/lib/contracts/game";
import { nthToken } from "@/lib/contracts/tokens";
import { defaultRules, type Rules } from "@/lib/engine/rules";

/** A running game as a browser gets it, for tests of what the screen makes of one. */
export function sampleGame(
  seats: Partial<Seat>[],
  rest: Partial<Omit<Game, "rules">> & { rules?: Partial<Rules> } = {},
) {
  const blank = {
    kind: "user",
    position: 0,
    rolls: 0,
    turns: 0,
    streak: 0,
    nudgesSpent: 0,
    charmsSpent: 0,
    wrongInARow: 0,
    turnsLeft: 0,
    place: null,
    waiting: { kind: "roll" },
    resigned: false,
  };
  return {
    id: "game",
    status: "playing",
    version: 1,
    board: { size: 100, jumps: [] },
    seats: seats.map((seat, index) => ({ ...blank, seat: index, name: `P${index}`, token: nthToken(index), ...seat })),
    toMove: seats.flatMap(({ turnsLeft }, index) => (turnsLeft ? [index] : [])),
    outcome: null,
    lastSeq: 0,
    paused: null,
    arrivals: [],
    origin: { kind: "friendly" },
    lesson: null,
    ...rest,
    rules: { ...defaultRules, ...rest.rules },
  } as Game;
}

export function sampleMove(seq: number, seat = 0) {
  return { seq, seat, dice: [1], from: 0, to: 1, auto: false, round: 1, events: [], at: "" } as Move;
}

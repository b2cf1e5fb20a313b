import { type Footing, moveToken, type Setup, STREAK_LIMIT } from "@/lib/engine/move";
import type { Budget } from "./budget";
import { listThrows, type Throws } from "./throws";

/**
 * Every move that one token can make, as the engine plays it. A state is a square and a streak of extra rolls.
 * The move from `state` with reading `r` has the index `state * readings.length + r`.
 */
export type Graph = Throws & {
  setup: Setup;
  stateCount: number;
  /** The unfinished states that a token can get to, nearest first. */
  reached: number[];
  /** The state in which each move ends. */
  next: Int32Array;
  /** 1 for a move that earns another roll. */
  again: Uint8Array;
};

const COST_OF_AN_EVENT = 60;

function topStreak({ rules }: Setup): number {
  return rules.again === "never" || rules.thirdAgain === "allow" ? 0 : STREAK_LIMIT;
}

/** Without a streak, a state's number is its square. So the finished state is `board.size`. */
export function stateOf(setup: Setup, { position, streak }: Footing): number {
  return Math.min(streak, topStreak(setup)) * (setup.board.size + 1) + position;
}

export function footingOf({ board }: Setup, state: number): Footing {
  return { position: state % (board.size + 1), streak: Math.floor(state / (board.size + 1)) };
}

export function stateAfter(setup: Setup, footing: Footing, move: { to: number; again: boolean }): number {
  return stateOf(setup, { position: move.to, streak: move.again ? footing.streak + 1 : 0 });
}

/** Follows every throw from the start, and from wherever `footings` stand. */
export function explore(setup: Setup, footings: readonly Footing[], budget: Budget): Graph {
  const { readings, kinds } = listThrows(setup.rules, budget);
  const stateCount = (topStreak(setup) + 1) * (setup.board.size + 1);
  budget.spend(stateCount * readings.length);
  const next = new Int32Array(stateCount * readings.length);
  const again = new Uint8Array(next.length);
  const reached: number[] = [];
  const seen = new Uint8Array(stateCount);
  const reach = (state: number): void => {
    if (!seen[state] && state !== setup.board.size) reached.push(state);
    seen[state] = 1;
  };

  reach(setup.rules.start);
  for (const footing of footings) reach(stateOf(setup, footing));
  for (const state of reached) {
    const footing = footingOf(setup, state);
    let index = state * readings.length;
    for (const reading of readings) {
      const move = moveToken(setup, footing, reading);
      budget.spend(move.events.length * COST_OF_AN_EVENT);
      const target = stateAfter(setup, footing, move);
      next[index] = target;
      again[index++] = Number(move.again);
      reach(target);
    }
  }
  return { setup, readings, kinds, stateCount, reached, next, again };
}

/** The fewest rolls from each state to the finish: infinite where there is no way. */
export function fewestRolls({ setup, readings, stateCount, reached, next }: Graph): Float64Array {
  // The moves into each state form a linked list: its latest move, then each move's predecessor.
  const latest = new Int32Array(stateCount).fill(-1);
  const earlier = new Int32Array(next.length);
  for (const state of reached) {
    for (let move = state * readings.length; move < (state + 1) * readings.length; move++) {
      const target = next[move] ?? 0;
      earlier[move] = latest[target] ?? -1;
      latest[target] = move;
    }
  }
  const fewest = new Float64Array(stateCount).fill(Infinity);
  fewest[setup.board.size] = 0;
  const queue = [setup.board.size];
  for (const target of queue) {
    for (let move = latest[target] ?? -1; move >= 0; move = earlier[move] ?? -1) {
      const source = Math.floor(move / readings.length);
      if (fewest[source] !== Infinity) continue;
      fewest[source] = (fewest[target] ?? 0) + 1;
      queue.push(source);
    }
  }
  return fewest;
}

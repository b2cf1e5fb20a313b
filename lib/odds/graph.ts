import { canSpend } from "@/lib/engine/cards";
import {
  type Footing,
  footingAfter,
  moveToken,
  type Setup,
  STREAK_LIMIT,
  type ThrowReading,
  type TokenMove,
} from "@/lib/engine/move";
import type { Budget } from "./budget";
import { listThrows, type Scenario, type Throws } from "./throws";

/**
 * Every move that one token can make, as the engine plays it. A state is a `Footing`, as a number.
 * The move from `state` with reading `r` has the index `state * readings.length + r`.
 */
export type Graph = Throws & {
  setup: Scenario;
  stateCount: number;
  /** States with the same cards form a block of this size. Spending a card leads to a later block, and nothing leads back. */
  blockSize: number;
  /** The unfinished states that a token can get to, nearest first. */
  reached: number[];
  /** The state in which each move ends. */
  next: Int32Array;
  /** 1 for a move that earns another roll. */
  again: Uint8Array;
};

const COST_OF_AN_EVENT = 60;
const COST_OF_TRYING_A_CARD = 400;
/** About 35 MB of arrays. */
const MOST_MOVES = 2e6;

function topStreak({ rules }: Setup): number {
  return rules.again === "never" || rules.thirdAgain === "allow" ? 0 : STREAK_LIMIT;
}

function blockSizeOf(setup: Setup): number {
  return (topStreak(setup) + 1) * (setup.board.size + 1);
}

/** With no streak and no card spent, a state's number is its square. The one finished state is `board.size`. */
export function stateOf(setup: Setup, { position, streak, nudgesSpent, charmsSpent }: Footing): number {
  const { board, rules } = setup;
  if (position === board.size) return position;
  const block = nudgesSpent * (rules.charms + 1) + charmsSpent;
  return block * blockSizeOf(setup) + Math.min(streak, topStreak(setup)) * (board.size + 1) + position;
}

export function footingOf(setup: Setup, state: number): Footing {
  const { board, rules } = setup;
  const block = Math.floor(state / blockSizeOf(setup));
  return {
    position: state % (board.size + 1),
    streak: Math.floor((state % blockSizeOf(setup)) / (board.size + 1)),
    nudgesSpent: Math.floor(block / (rules.charms + 1)),
    charmsSpent: block % (rules.charms + 1),
  };
}

export function stateAfter(setup: Setup, footing: Footing, move: TokenMove): number {
  return stateOf(setup, footingAfter(footing, move));
}

/** A card that can't be spent here counts as kept, so that every state has the same number of moves. */
function playable(setup: Setup, footing: Footing, reading: ThrowReading, budget: Budget): ThrowReading {
  const { card = "none" } = reading;
  if (card === "none") return reading;
  budget.spend(COST_OF_TRYING_A_CARD);
  return canSpend(setup, footing, reading, card) ? reading : { ...reading, card: "none" };
}

/** Follows every throw from the start, and from wherever `footings` stand. */
export function explore(setup: Scenario, footings: readonly Footing[], budget: Budget): Graph {
  const throws = listThrows(setup, budget);
  const { readings } = throws;
  const blockSize = blockSizeOf(setup);
  const stateCount = blockSize * (setup.rules.nudges + 1) * (setup.rules.charms + 1);
  const moveCount = stateCount * readings.length;
  budget.spend(moveCount > MOST_MOVES ? Infinity : moveCount);
  const next = new Int32Array(moveCount);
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
      const move = moveToken(setup, footing, playable(setup, footing, reading, budget));
      budget.spend(move.events.length * COST_OF_AN_EVENT);
      const target = stateAfter(setup, footing, move);
      next[index] = target;
      again[index++] = Number(move.again);
      reach(target);
    }
  }
  return { ...throws, setup, stateCount, blockSize, reached, next, again };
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

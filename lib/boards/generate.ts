import { limits } from "@/lib/contracts/limits";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { type Board, isLadder, type Jump } from "@/lib/engine/board";
import type { Rules } from "@/lib/engine/rules";
import type { Budget } from "@/lib/odds/budget";
import { buildModel, fromStart } from "@/lib/odds/model";
import { type Random, seededRandom } from "@/lib/odds/random";
import { drawJump, keepClear, tidySizes } from "./tidy";

/** `turns` is one player's average. Without a `size`, one is chosen that suits it. */
export type Wish = { turns: number; seed: number; rules: Rules; size?: number };

export type Generated = { board: Board; meanTurns: number };

const TOLERANCE = 0.05;
const GOOD_ENOUGH = 0.01;
const MOST_CHANGES = 2500;
const SQUARES_PER_JUMP = 7;

function measure(board: Board, rules: Rules, budget: Budget): Generated {
  const model = buildModel({ board, rules }, budget);
  return { board, meanTurns: model.ok ? fromStart(model.value, model.value.meanTurns) : Infinity };
}

/** Adds a jump where there is room, if a few hundred tries find any. */
function withNewJump({ size, jumps }: Board, random: Random, ladder: boolean): Board {
  for (let attempt = 0; attempt < 300; attempt++) {
    const jump = drawJump(size, random, ladder);
    if (jump && jumps.every((other) => keepClear(size, jump, other))) return { size, jumps: [...jumps, jump] };
  }
  return { size, jumps };
}

function isBalanced(jumps: readonly Jump[]): boolean {
  const ladders = jumps.filter(isLadder).length;
  return Math.min(ladders, jumps.length - ladders) >= jumps.length / 4;
}

/** Scatters snakes and ladders, then keeps swapping one for another whenever that brings the length closer. */
function search(size: number, { turns, rules }: Wish, random: Random, budget: Budget): Generated {
  const miss = ({ meanTurns }: Generated): number => Math.abs(Math.log(meanTurns / turns));
  let board: Board = { size, jumps: [] };
  for (let count = 0; count < size / SQUARES_PER_JUMP; count++) board = withNewJump(board, random, count % 2 === 0);
  let best = measure(board, rules, budget);
  for (let change = 0; change < MOST_CHANGES && miss(best) > GOOD_ENOUGH; change++) {
    const { jumps } = best.board;
    const changed = withNewJump({ size, jumps: jumps.toSpliced(random(jumps.length), 1) }, random, random(2) === 0);
    if (changed.jumps.length < jumps.length || !isBalanced(changed.jumps)) continue;
    const candidate = measure(changed, rules, budget);
    if (miss(candidate) <= miss(best)) best = candidate;
  }
  return best;
}

/** The sizes whose empty boards come nearest to the wish, best first. Jumps tend to add a little to that. */
function likelySizes({ turns, rules }: Wish, budget: Budget): number[] {
  const misses = tidySizes.map((size) => {
    const { meanTurns } = measure({ size, jumps: [] }, rules, budget);
    return { size, miss: Math.abs(Math.log((meanTurns * 1.1) / turns)) };
  });
  return misses
    .sort((a, b) => a.miss - b.miss)
    .slice(0, 3)
    .map(({ size }) => size);
}

/** A finishable board within 5% of the wished-for length. The same wish always gives the same board. */
export function generateBoard(wish: Wish, budget: Budget): Result<Generated> {
  const { min, max } = limits.generatedTurns;
  if (!(wish.turns >= min && wish.turns <= max)) {
    return fail("invalid_input", "boardFailures.generate.turns", { values: { min, max }, field: "turns" });
  }
  const random = seededRandom(wish.seed);
  let nearest = 0;
  for (const size of wish.size ? [wish.size] : likelySizes(wish, budget)) {
    const { board, meanTurns } = search(size, wish, random, budget);
    if (Math.abs(meanTurns / wish.turns - 1) <= TOLERANCE) {
      return ok({ board: { size, jumps: board.jumps.toSorted((a, b) => a.from - b.from) }, meanTurns });
    }
    nearest = meanTurns;
  }
  const isTooLong = nearest > wish.turns;
  // Without a wished-for size, the likely ones have all been tried.
  const canResize = wish.size && wish.size !== (isTooLong ? tidySizes[0] : tidySizes.at(-1)) ? "yes" : "no";
  const key = isTooLong ? "boardFailures.generate.tooLong" : "boardFailures.generate.tooShort";
  return fail("invalid_input", key, { values: { canResize }, field: "turns" });
}

import type { Result } from "@/lib/contracts/result";
import type { Setup } from "@/lib/engine/move";
import { presetBoards } from "@/lib/engine/presets";
import { defaultRules as rules } from "@/lib/engine/rules";
import { analyse } from "@/lib/odds/analyse";
import { type Budget, WORK_CAP, withBudget } from "@/lib/odds/budget";
import { boardReport } from "@/lib/odds/report";
import { median } from "./statistics";

export type OddsTimes = { classicMs: number; thousandMs: number; ratio: number };

type Work = (setup: Setup, budget: Budget) => Result<unknown>;

const ROUNDS = 60;

function mustWork<T>(work: (budget: Budget) => Result<T>): T {
  const result = withBudget(WORK_CAP, work);
  if (!result.ok) throw new Error(result.error.key);
  return result.value;
}

function compare(work: Work, thousand: Setup): OddsTimes {
  const time = ({ board }: Setup): number => {
    const start = performance.now();
    // A copy, so that the engine's cached lookups are built anew.
    mustWork((budget) => work({ board: { ...board }, rules }, budget));
    return performance.now() - start;
  };
  const rounds = Array.from({ length: ROUNDS }, () => [time({ board: presetBoards.classic, rules }), time(thousand)]);
  const [classicMs = 0, thousandMs = 0] = [0, 1].map((column) => median(rounds.map((round) => round[column] ?? 0)));
  return { classicMs, thousandMs, ratio: thousandMs / classicMs };
}

/** Times `POST /analysis`'s work, and the editor's fuller report, on the classic board and on 1,000 squares. */
export function measureOdds(): OddsTimes & { editor: OddsTimes } {
  // Ten classic boards end to end: the same density of jumps, and ten times the way to go.
  const jumps = Array.from({ length: 10 }, (_, n) =>
    presetBoards.classic.jumps.map(({ from, to }) => ({ from: from + 100 * n, to: to + 100 * n })),
  ).flat();
  const thousand = { board: { size: 1000, jumps }, rules };
  return {
    ...compare((setup, budget) => analyse(setup, undefined, budget), thousand),
    editor: compare(boardReport, thousand),
  };
}

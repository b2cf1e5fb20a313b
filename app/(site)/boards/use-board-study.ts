import { useMemo, useState } from "react";
import type { HouseRules } from "@/app/(site)/new/house-rules";
import { type Odds, useOdds } from "@/components/odds/use-odds";
import { type Board, boardProblems } from "@/lib/engine/board";
import { defaultRules } from "@/lib/engine/rules";
import type { Phrase } from "@/lib/i18n/phrase";

export type BoardStudy = {
  heat: boolean;
  setHeat: (on: boolean) => void;
  /** Why the board can't be played: faults of shape, or else what the odds found. While there are any, there are no odds. */
  problems: Phrase[];
  /** The squares that those are about. */
  faulty: number[];
  report: Odds<"report">;
  /** The heat map's figures, when it is on and they fit the board. */
  visits: number[] | null;
  effects: Record<number, number> | null;
};

/** A long dead end is explained by its last few squares. */
const MOST_TRAPS = 12;

/** Everything that the board pages say about a board, kept up to date off the main thread. */
export function useBoardStudy(board: Board, rules: HouseRules): BoardStudy {
  const [heat, setHeat] = useState(false);
  const faults = useMemo(() => boardProblems(board, rules), [board, rules]);
  // Without its labels, so that typing one doesn't work the odds out again.
  const shape = { size: board.size, jumps: board.jumps };
  const setup = faults.length === 0 ? { board: shape, rules: { ...defaultRules, ...rules } } : null;
  const report = useOdds("report", setup);
  const answer = report.stale ? undefined : report.answer;
  const effects = useOdds("effects", answer?.ok ? setup : null);
  const refusal = answer?.ok === false ? answer.error : null;
  const traps = useOdds("traps", refusal?.code === "board_unfinishable" ? setup : null);
  return {
    heat,
    setHeat,
    problems: refusal ? [refusal] : faults,
    faulty:
      traps.answer?.ok && !traps.stale
        ? traps.answer.value.slice(-MOST_TRAPS)
        : faults.flatMap(({ square }) => square ?? []),
    report,
    visits: heat && answer?.ok ? answer.value.visits : null,
    effects: effects.answer?.ok && !effects.stale ? effects.answer.value : null,
  };
}

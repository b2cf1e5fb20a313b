import { useMemo, useState } from "react";
import { type HouseRules, rulesOf } from "@/app/(site)/new/house-rules";
import { type Odds, useOdds } from "@/components/odds/use-odds";
import { type Board, type BoardProblem, boardProblems } from "@/lib/engine/board";
import type { RuleSet } from "@/lib/engine/presets";
import { defaultRules } from "@/lib/engine/rules";

export type BoardStudy = {
  rules: HouseRules;
  setRules: (rules: HouseRules) => void;
  heat: boolean;
  setHeat: (on: boolean) => void;
  /** Faults of shape. While there are any, there are no odds. */
  problems: BoardProblem[];
  report: Odds<"report">;
  /** The heat map's figures, when it is on and they fit the board. */
  visits: number[] | null;
  effects: Record<number, number> | null;
  /** Squares from which the finish can't be reached. */
  traps: number[];
};

/** Everything that the board pages say about a board, kept up to date off the main thread. */
export function useBoardStudy(board: Board, ruleSet?: RuleSet): BoardStudy {
  const [rules, setRules] = useState(() => rulesOf(ruleSet));
  const [heat, setHeat] = useState(false);
  const problems = useMemo(() => boardProblems(board, rules), [board, rules]);
  const setup = problems.length === 0 ? { board, rules: { ...defaultRules, ...rules } } : null;
  const report = useOdds("report", setup);
  const { answer } = report;
  const effects = useOdds("effects", answer?.ok ? setup : null);
  const isTrapped = answer?.ok === false && answer.error.code === "board_unfinishable";
  const traps = useOdds("traps", isTrapped ? setup : null).answer;
  return {
    rules,
    setRules,
    heat,
    setHeat,
    problems,
    report,
    visits: heat && answer?.ok && answer.value.visits.length === board.size + 1 ? answer.value.visits : null,
    effects: effects.answer?.ok && !effects.stale ? effects.answer.value : null,
    traps: traps?.ok ? traps.value : [],
  };
}

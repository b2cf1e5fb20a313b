import { mapResult, type Result } from "@/lib/contracts/result";
import { type Board, parseBoard } from "./board";
import type { Setup } from "./move";
import { type PresetName, presetBoards } from "./presets";
import { makeRules, type Rules } from "./rules";

export type SetupInput = { board?: Board | PresetName; rules?: Partial<Rules> };

export function parseSetup({ board = "classic", rules: chosen }: SetupInput): Result<Setup> {
  const rules = makeRules(chosen);
  if (!rules.ok) return rules;
  const parsed = parseBoard(typeof board === "string" ? presetBoards[board] : board, rules.value);
  return mapResult(parsed, (value) => ({ board: value, rules: rules.value }));
}

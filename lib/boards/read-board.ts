import { limits } from "@/lib/contracts/limits";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { type Board, boardProblems } from "@/lib/engine/board";
import type { Phrase } from "@/lib/i18n/phrase";
import { plainDigits } from "@/lib/i18n/text";
import { settleCounts } from "./read/counts";
import { Findings, inLine } from "./read/findings";
import { interpret } from "./read/interpret";
import { dropStrangers, settleJumps } from "./read/jumps";
import { scanText } from "./read/lexemes";
import { groupRuns } from "./read/runs";
import { scanSheet } from "./read/sheet";
import { settleSize } from "./read/size";
import { scanYaml } from "./read/yaml";
import { boardFormat } from "./write-board";

/** `notes` names each guess and each line left out. `name` is the file's own name for the board. */
export type ReadBoard = { board: Board; notes: Phrase[]; name?: string };

const DEEPEST_NESTING = 40;
/** Thirty for each square of the largest board. */
const MOST_LEXEMES = 30 * limits.squares.max;
const QUOTED = /"(?:[^"\\\n]|\\.){0,200}"/g;
/** The type in `const GOAL: usize = 60`, which stands between a name and its value. */
const TYPE_OF_NUMBER = /: ?(?:[iu](?:\d{1,2}|size)|u?int(?:eger)?\d{0,2}|number|long|final(?:\[int\])?)(?= ?=)/gi;

function refusal({ key, values }: Phrase): Failure {
  return fail("invalid_board", key, { values, field: "board" });
}

/** With one kind of line ending, space, digit and dash. */
function tidy(text: string): string {
  return plainDigits(text.normalize("NFKC"))
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}\u2212]/gu, "-");
}

/** Turns away, before the parsers see it, a file that is built to keep them busy. */
function isExcessive(text: string): boolean {
  const lexemes = scanText(text.replace(QUOTED, ""));
  let depth = 0;
  const isTooDeep = lexemes.some(({ type }) => {
    depth = Math.max(0, depth + Number(type === "open") - Number(type === "close"));
    return depth > DEEPEST_NESTING;
  });
  return isTooDeep || lexemes.length > MOST_LEXEMES;
}

/**
 * Reads a board from any text. A sheet is read by its columns. Anything else becomes lexemes, by way of a parser if it
 * is JSON or YAML; the lexemes become runs of numbers; and the words around the numbers say what they mean.
 */
export function readBoard(given: string): Result<ReadBoard> {
  const text = tidy(given).replace(TYPE_OF_NUMBER, "");
  if (isExcessive(text)) return refusal({ key: "boardFailures.read.excess" });

  const found = new Findings(text);
  interpret(groupRuns(scanYaml(text, found) ?? scanSheet(text, found) ?? scanText(text), found), found);
  if (found.version && found.version > boardFormat.version && text.includes(boardFormat.format)) {
    return refusal({ key: "boardFailures.read.newer", values: { version: found.version } });
  }
  dropStrangers(found);
  settleCounts(found);
  settleJumps(found);
  const size = settleSize(found);
  if (found.problem) return refusal(found.problem);
  if (found.jumps.length === 0 && (found.sizes.length === 0 || found.omitted.size + found.strays.length > 0)) {
    return refusal({ key: "boardFailures.read.empty" });
  }

  const board = { size, jumps: found.jumps.map(({ from, to }) => ({ from, to })) };
  const [problem] = boardProblems(board, { chains: false });
  if (!problem) return ok({ board, notes: found.notes(), ...(found.name ? { name: found.name } : {}) });
  return refusal(inLine(found.jumps.find(({ from }) => from === problem.square)?.line ?? 0, problem));
}

import { limits } from "@/lib/contracts/limits";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { type Board, boardProblems } from "@/lib/engine/board";
import { settleCounts } from "./read/counts";
import { decodeText } from "./read/decode";
import { Findings } from "./read/findings";
import { interpret } from "./read/interpret";
import { settleJumps } from "./read/jumps";
import { groupRuns } from "./read/runs";
import { settleSize } from "./read/size";
import { scanTable } from "./read/table";
import { scanText } from "./read/tokens";
import { scanYaml } from "./read/yaml";
import { boardFormat } from "./write-board";

/** `notes` names each guess and each line left out. `name` is the file's own name for the board. */
export type ReadBoard = { board: Board; notes: string[]; name?: string };

const DEEPEST_NESTING = 40;
/** Thirty for each square of the largest board. */
const MOST_TOKENS = 30 * limits.squares.max;
const QUOTED = /"(?:[^"\\\n]|\\.){0,200}"/g;

function refusal(message: string): Failure {
  return fail("invalid_board", message, { field: "board" });
}

/** Turns away, before the parsers see it, a file that is built to keep them busy. */
function excessIn(text: string): string | null {
  const tokens = scanText(text.replace(QUOTED, ""));
  if (tokens.length > MOST_TOKENS) return "This file holds far more than a board. Keep only its snakes and ladders.";
  let depth = 0;
  const tooDeep = tokens.find(({ type }) => {
    depth = Math.max(0, depth + Number(type === "open") - Number(type === "close"));
    return depth > DEEPEST_NESTING;
  });
  return tooDeep ? `Line ${tooDeep.line}: brackets are nested more than ${DEEPEST_NESTING} deep.` : null;
}

/**
 * Reads a board from any file. The file becomes tokens, by way of a YAML or CSV parser if it is one of those; the
 * tokens become runs of numbers; and the words around the numbers say what they mean.
 */
export function readBoard(bytes: Uint8Array): Result<ReadBoard> {
  const decoded = decodeText(bytes);
  if (!decoded.ok) return decoded;
  const text = decoded.value;
  const excess = excessIn(text);
  if (excess) return refusal(excess);

  const found = new Findings(text);
  interpret(groupRuns(scanYaml(text, found) ?? scanTable(text, found) ?? scanText(text), found), found);
  if ((found.version ?? 0) > boardFormat.version && text.includes(boardFormat.format)) {
    return refusal(
      `This board was saved by a newer release, in version ${found.version} of the format. Update to read it.`,
    );
  }
  settleCounts(found);
  settleJumps(found);
  const size = settleSize(found);
  if (found.problem) return refusal(found.problem);
  if (found.jumps.length === 0 && (found.sizes.length === 0 || found.leftSomethingOut)) {
    return refusal(
      'No snakes or ladders were found. Write one on each line, from where it starts to where it ends: "4 to 14".',
    );
  }

  const board = { size, jumps: found.jumps.map(({ from, to }) => ({ from, to })) };
  const [problem] = boardProblems(board, { chains: false });
  if (problem)
    return refusal(`Line ${found.jumps.find(({ from }) => from === problem.square)?.line}: ${problem.message}`);
  return ok({ board, notes: found.notes(), ...(found.name ? { name: found.name } : {}) });
}

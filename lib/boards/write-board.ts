import Papa from "papaparse";
import { type Board, decorationOf, isLadder } from "@/lib/engine/board";
import { BYTE_ORDER_MARK, csvLines } from "@/lib/files/csv";

/** Every exported file names its format. Raise the version when a file of the new shape would be misread by the old reader. */
export const boardFormat = { format: "snakes-and-ladders-board", version: 2 } as const;

/** Version 2 added labels and palettes. A board with neither is written so that any release can read it. */
function formatOf({ labels, palette }: Board): { format: string; version: number } {
  return labels || palette ? boardFormat : { ...boardFormat, version: 1 };
}

export function boardToJson(name: string, board: Board): string {
  const jumps = board.jumps.map(({ from, to }) => ({ from, to }));
  const file = { ...formatOf(board), name, size: board.size, jumps, ...decorationOf(board) };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Labels are the only words of a user's in it, and are written so that a spreadsheet finds no formula in them. */
export function boardToCsv(board: Board): string {
  const { size, jumps, labels = [], palette } = board;
  const rows = jumps.map((jump) => [isLadder(jump) ? "ladder" : "snake", jump.from, jump.to]);
  const preamble = Object.entries({ ...formatOf(board), size, ...(palette && { palette }) }).map((entry) => [
    ...entry,
    "",
  ]);
  const words = labels.map(({ square, text }) => ["label", String(square), text]);
  const numbers = `${Papa.unparse([...preamble, ["type", "from", "to"], ...rows])}\r\n`;
  return words.length > 0 ? BYTE_ORDER_MARK + numbers + csvLines(words) : numbers;
}

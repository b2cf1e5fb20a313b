import Papa from "papaparse";
import { type Board, isLadder } from "@/lib/engine/board";

/** Every exported file names its format. Raise the version when a file of the new shape would be misread by the old reader. */
export const boardFormat = { format: "snakes-and-ladders-board", version: 1 } as const;

export function boardToJson(name: string, { size, jumps }: Board): string {
  const file = { ...boardFormat, name, size, jumps: jumps.map(({ from, to }) => ({ from, to })) };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** It holds nobody's words, not even the board's name, so a spreadsheet finds no formula in it. */
export function boardToCsv({ size, jumps }: Board): string {
  const rows = jumps.map((jump) => [isLadder(jump) ? "ladder" : "snake", jump.from, jump.to]);
  const preamble = Object.entries({ ...boardFormat, size }).map((entry) => [...entry, ""]);
  return `${Papa.unparse([...preamble, ["type", "from", "to"], ...rows])}\r\n`;
}

import { strFromU8, type Unzipped, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook, { type CellValue, type Sheet } from "read-excel-file/universal";
import { limits } from "@/lib/contracts/limits";
import { fail, ok, type Result } from "@/lib/contracts/result";
import type { Phrase } from "@/lib/i18n/phrase";
import { excerpt, type FileText } from "./text";

/** The library fills in every empty cell up to the last one that is used. */
const MOST_CELLS = 1_000_000;

const tooLarge = fail("invalid_input", "files.workbookTooLarge");

/** The workbook's XML, or null when there is too much. fflate keeps no more of a part than the size that it declares. */
function unpack(bytes: Uint8Array): Unzipped | null {
  let total = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += Math.max(size, originalSize);
      return total <= limits.unpackedBytes;
    },
  });
  return total <= limits.unpackedBytes ? parts : null;
}

function cellsSpanned(part: Uint8Array): number {
  let [rows, columns] = [0, 1];
  for (const [, letters = "", row] of strFromU8(part).matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return rows * columns;
}

function cellText(cell: CellValue | Date | null): string {
  if (cell instanceof Date) return cell.toISOString().replace("T00:00:00.000Z", "");
  // A spreadsheet shows 15 digits, so that 0.1 + 0.2 is 0.3.
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  return String(cell ?? "").replace(/\s+/g, " ");
}

function fullestSheet(sheets: Sheet[]): FileText {
  const [sheet, ...others] = sheets
    .map((each) => ({ ...each, filled: each.data.flat().filter((cell) => cell !== null).length }))
    .sort((a, b) => b.filled - a.filled);
  const rows = sheet?.data ?? [];
  const notes: Phrase[] = [];
  if (sheet && others[0]?.filled) notes.push({ key: "files.oneSheet", values: { name: excerpt(sheet.sheet) } });
  const row = rows.findIndex((cells) => cells.some((cell) => cell instanceof Date)) + 1;
  if (row > 0) notes.push({ key: "files.date", values: { row } });
  // A sheet of one column still gets a tab in each row, or a comma in a cell would pass for a separator.
  const cells = rows.map((each) => (each.length > 1 ? each : [each[0] ?? null, null]).map(cellText));
  return { text: Papa.unparse(cells, { delimiter: "\t", newline: "\n" }), notes };
}

/** A workbook's fullest sheet as its cells would be pasted: a line for each row, and tabs between the columns. */
export async function workbookText(bytes: Uint8Array): Promise<Result<FileText>> {
  try {
    const parts = unpack(bytes);
    if (!parts || Object.values(parts).reduce((sum, part) => sum + cellsSpanned(part), 0) > MOST_CELLS) return tooLarge;
    // The library has no cap of its own, so it gets only what has been measured.
    const read = fullestSheet(await readWorkbook(new Blob([zipSync(parts, { level: 0 })])));
    return read.text.length > limits.bodyBytes ? tooLarge : ok(read);
  } catch {
    return fail("invalid_input", "files.notWorkbook");
  }
}

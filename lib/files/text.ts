import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { fail, ok, type Result } from "@/lib/contracts/result";
import type { Phrase } from "@/lib/i18n/phrase";

/** A workbook's sheet as its cells would be pasted, or a whole text file, which has no name. */
export type Sheet = { name: string; text: string; notes: Phrase[] };

/** Documents begin by naming themselves, and other binary files soon hold a control character. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const NOT_TEXT = /^(?:%PDF-|\{\\rtf)|[\x01-\x08\x0e-\x19]/;

/** UTF-8, or UTF-16 by its byte-order mark. A byte that is neither becomes U+FFFD. */
export function textOf(bytes: Uint8Array): Result<Sheet> {
  const text = legacyHookDecode(bytes).replaceAll("\0", "");
  return NOT_TEXT.test(text) ? fail("invalid_input", "files.notText") : ok({ name: "", text, notes: [] });
}

export const WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/** Every .xlsx is a zip archive. */
export function isArchive(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 0x03, 0x04].every((byte, at) => bytes[at] === byte);
}

/** The sheet with the most in it, of those that fit if any do. A page of instructions has one cell to a row. */
export function fullestSheet(sheets: readonly Sheet[], fits: (text: string) => boolean): Sheet {
  const ranked = sheets.map((sheet) => ({
    sheet,
    fits: Number(sheets.length > 1 && fits(sheet.text)),
    pairs: sheet.text.match(/[^\t\n]\t+[^\t\n].*/g)?.length ?? 0,
    rows: sheet.text.match(/\S.*/g)?.length ?? 0,
  }));
  ranked.sort((a, b) => b.fits - a.fits || b.pairs - a.pairs || b.rows - a.rows);
  return ranked[0]?.sheet ?? { name: "", text: "", notes: [] };
}

const LONGEST_QUOTE = 40;

/** The start of a line or a cell, for a note to quote. */
export function excerpt(text: string): string {
  const start = text.trim().slice(0, 4 * LONGEST_QUOTE);
  const letters = [...start.replace(/[\p{Cc}\p{Cs}]/gu, " ")];
  return `${letters.slice(0, LONGEST_QUOTE).join("")}${letters.length > LONGEST_QUOTE ? "…" : ""}`;
}

const MOST_NOTES = 60;

/** A screenful of notes, and a count of the rest. */
export function firstNotes(notes: Phrase[]): Phrase[] {
  const count = notes.length - MOST_NOTES;
  return count > 0 ? [...notes.slice(0, MOST_NOTES), { key: "files.moreNotes", values: { count } }] : notes;
}

import type { Row } from "@/lib/files/rows";
import { type Kind, kindOf, type Role, roleOf, wordsOf } from "./vocabulary";

// Which columns of a sheet hold the two ends of a jump.

export type Column = { at: number; title: string; role: Role | null; kind: Kind | null };

/** A sheet has one track, or several side by side. An `optional` one may have a start and no end. */
export type Track = { ends: [Column, Column]; optional: boolean };

export type Header = { columns: Column[]; tracks: Track[] };

const LONGEST_TITLE = 60;
const NOT_A_TITLE = /^["']?\d+\b|[{}=]/;
/** "Start at the bottom, finish at the top" is a sentence. */
const SENTENCE = /\b(the|an?|you|your|its|their|each|every|and)\b|\w\s+\w+[.!]$/i;

function isEnd({ role }: Column): boolean {
  return role === "to" || role === "tail" || role === "top" || role === "offset";
}

function tracksOf(columns: Column[]): Track[] {
  const [starts, ends] = [columns.filter((column) => column.role && !isEnd(column)), columns.filter(isEnd)];
  // "Square, Ladder to, Snake to" has one start for both.
  const [shared] = starts.length === 1 ? starts : [];
  if (!shared && starts.length !== ends.length) return [];
  const byKind = (list: Column[]): Column[] =>
    starts.every(({ kind }) => kind) && ends.every(({ kind }) => kind)
      ? list.toSorted((a, b) => String(a.kind).localeCompare(String(b.kind)))
      : list;
  return byKind(ends).map((end, at) => {
    const start = shared ?? byKind(starts)[at] ?? end;
    return { ends: [start, end], optional: start.role === "cell" || ends.length > starts.length };
  });
}

/** A row of titles, among them one for where a jump starts and one for where it ends. It has no tracks if they don't pair up. */
export function headerOf({ cells, raw }: Row, isSpaced: boolean): Header | null {
  if (isSpaced && SENTENCE.test(raw.trim())) return null;
  if (cells.length > 100 || cells.some((cell) => cell.length > LONGEST_TITLE || NOT_A_TITLE.test(cell))) return null;
  const titled = cells.map((title, at): Column => {
    const words = wordsOf(title.replace(/(?<=.)(\(.*\)|\[.*\])/, ""));
    return { at, title, role: roleOf(words), kind: kindOf(words) };
  });
  const hasStart = titled.some((column) => column.role && column.role !== "cell" && !isEnd(column));
  const hasEnd = titled.some((column) => column.role !== "offset" && isEnd(column));
  // Beside "From" and "To", a column such as "Square id" or "Length" is only a remark.
  const columns = titled.map((column) =>
    (column.role === "cell" && hasStart) || (column.role === "offset" && hasEnd) ? { ...column, role: null } : column,
  );
  const used = columns.filter(({ role }) => role);
  if (!used.some(isEnd) || used.every(isEnd) || used.some(({ title }) => SENTENCE.test(title.replace(/\(.*\)/, ""))))
    return null;
  return { columns, tracks: tracksOf(columns) };
}

/** Numbers alone, in four or six columns with empty cells among them, are lists side by side. */
export function impliedHeader(rows: Row[]): Header | null {
  const numeric = rows.filter(({ cells, raw }) => /\d/.test(raw) && cells.every((cell) => /^[\d.]*$/.test(cell)));
  const filled = numeric.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? at : [])));
  const used = [...new Set(filled)].sort((a, b) => a - b);
  const hasGap = numeric.some(({ cells }) => used.some((at) => cells[at] === ""));
  if (!hasGap || (used.length !== 4 && used.length !== 6)) return null;
  const columns = used.map((at, n): Column => ({ at, title: "", role: n % 2 === 0 ? "from" : "to", kind: null }));
  return { columns, tracks: tracksOf(columns) };
}

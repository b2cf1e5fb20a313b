import type { Jump } from "@/lib/engine/board";
import type { Kind } from "./vocabulary";

export type FoundJump = Jump & {
  line: number;
  /** What the file calls it. */
  kind: Kind | null;
  /** How it is written: `board[4] = 14`, `from 4 to 14`, `4-14` or `4 14`. */
  form?: "indexed" | "labelled" | "dashed" | "spaced";
  /** The name of its list, when that name means nothing to us. */
  list?: string;
};

export type FoundNumber = { line: number; value: number; label?: string };

const MOST_NOTES = 40;
const LONGEST_QUOTE = 40;

/** What the stages of the reader have made of a file so far. */
export class Findings {
  jumps: FoundJump[] = [];
  /** Stated numbers of squares, and of rows or columns. */
  sizes: FoundNumber[] = [];
  sides: FoundNumber[] = [];
  /** The squares that a table lists one by one. */
  cells = new Set<number>();
  /** Lines of numbers that make no jump. They may be counts, or numbered rows. */
  strays: { line: number; values: number[]; kind?: Kind | null }[] = [];
  name: string | null = null;
  version: number | null = null;
  /** The first thing that stops the file from being read. */
  problem: string | null = null;

  private readonly remarks = new Map<string, number>();
  private readonly omitted = new Set<number>();
  private readonly lines: string[];

  constructor(text: string) {
    this.lines = text.split("\n");
  }

  refuse(line: number, reason: string): void {
    this.problem ??= `Line ${line}: ${reason}`;
  }

  /** A line of 0 is for the file as a whole. */
  note(line: number, remark: string): void {
    this.remarks.set(line > 0 ? `Line ${line}: ${remark}` : remark, line);
  }

  leaveOut(line: number, part?: string): void {
    if (part === undefined) this.omitted.add(line);
    else this.note(line, `left out ${quote(part)}.`);
  }

  get leftSomethingOut(): boolean {
    return this.omitted.size > 0 || this.strays.length > 0;
  }

  /** In the file's order. Past a screenful, left-out lines are only numbered. */
  notes(): string[] {
    const omitted = [...this.omitted].sort((a, b) => a - b);
    const used = new Set([...this.jumps, ...this.sizes].map(({ line }) => line));
    for (const line of omitted.slice(0, MOST_NOTES)) {
      this.note(line, `left out ${used.has(line) ? "part of " : ""}${quote(this.lines[line - 1] ?? "")}.`);
    }
    const notes = [...this.remarks].sort((a, b) => a[1] - b[1]).map(([remark]) => remark);
    const shown = notes.slice(0, 3 * MOST_NOTES);
    if (notes.length > shown.length) shown.push(`There are ${notes.length - shown.length} more notes like these.`);
    if (omitted.length > MOST_NOTES) shown.push(`Also left out: lines ${ranges(omitted.slice(MOST_NOTES))}.`);
    return shown;
  }
}

export function quote(text: string): string {
  const letters = [
    ...text
      .trim()
      .slice(0, 4 * LONGEST_QUOTE)
      .replace(/[\p{Cc}\p{Cs}]/gu, " "),
  ];
  return `"${letters.slice(0, LONGEST_QUOTE).join("")}${letters.length > LONGEST_QUOTE ? "…" : ""}"`;
}

function ranges(lines: readonly number[]): string {
  const starts = lines.filter((line, at) => lines[at - 1] !== line - 1);
  const ends = lines.filter((line, at) => lines[at + 1] !== line + 1);
  return starts.map((start, at) => (start === ends[at] ? start : `${start}-${ends[at]}`)).join(", ");
}

import type { Jump } from "@/lib/engine/board";
import { excerpt, firstNotes } from "@/lib/files/text";
import type { MessageKey, Phrase, Values } from "@/lib/i18n/phrase";
import type { Kind } from "./vocabulary";

export type FoundJump = Jump & {
  line: number;
  /** What the file calls it. */
  kind: Kind | null;
  /** How it is written: `board[4] = 14`, or `from 4 to 14`. */
  form?: "indexed" | "labelled";
  /** Words beside it, or the name of its list, that mean nothing to us. */
  strange?: string;
};

export type FoundNumber = { line: number; value: number };

/** A line of 0 is for the file as a whole. */
export function inLine(line: number, remark: Phrase): Phrase {
  return line > 0 ? { key: "files.inLine", values: { line, remark } } : remark;
}

/** What the stages of the reader have made of a file so far. */
export class Findings {
  jumps: FoundJump[] = [];
  /** Stated numbers of squares, and of rows or columns. */
  sizes: FoundNumber[] = [];
  sides: FoundNumber[] = [];
  /** The squares that a table lists one by one. */
  cells = new Set<number>();
  /** Lines of numbers that make no jump. They may be counts. */
  strays: { line: number; values: number[] }[] = [];
  /** Lines of which something was left out. */
  omitted = new Set<number>();
  /** The first line with a top and a bottom, and no word on whether it is a ladder. */
  unnamedLadder: number | null = null;
  /** The first line with two columns of squares under unknown headings, which may be the other half of the board. */
  unexplained: number | null = null;
  name: string | null = null;
  version: number | null = null;
  /** The first thing that stops the file from being read. */
  problem: Phrase | null = null;
  readonly lines: string[];

  private hasBareList = false;
  private readonly remarks = new Map<string, { line: number; remark: Phrase }>();

  constructor(text: string) {
    this.lines = text.split("\n");
  }

  refuse(line: number, key: MessageKey, values?: Values): void {
    this.problem ??= inLine(line, { key, values });
  }

  note(line: number, key: MessageKey, values?: Values): void {
    this.remarks.set(JSON.stringify([line, key, values]), { line, remark: { key, values } });
  }

  guessSize(line: number, size: number): void {
    this.note(line, "boardImport.notes.size", { size });
    this.sizes.push({ line, value: size });
  }

  /** One list of numbers without words or marks can be paired up. Two could as well be starts and ends. */
  addBareList(line: number): void {
    if (this.hasBareList) this.refuse(line, "boardFailures.read.unclear");
    this.hasBareList = true;
  }

  notes(): Phrase[] {
    const used = new Set([...this.jumps, ...this.sizes].map(({ line }) => line));
    for (const line of this.omitted) {
      const key = used.has(line) ? "boardImport.notes.partLeftOut" : "boardImport.notes.leftOut";
      this.note(line, key, { text: excerpt(this.lines[line - 1] ?? "") });
    }
    // Guesses first, so that a long program's left-out lines can't crowd them out.
    const remarks = [...this.remarks.values()].sort((a, b) => {
      return Number(this.omitted.has(a.line)) - Number(this.omitted.has(b.line)) || a.line - b.line;
    });
    return firstNotes(remarks.map(({ line, remark }) => inLine(line, remark)));
  }
}

export function highestSquare(jumps: readonly Jump[]): number {
  return jumps.reduce((highest, { from, to }) => Math.max(highest, from, to), 0);
}

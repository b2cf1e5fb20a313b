import { limits } from "@/lib/contracts/limits";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { type Board, boardProblems, type Decoration, isLadder } from "@/lib/engine/board";
import { type ChosenLayout, columnsOf, type Imported, type Table, tidyLines } from "@/lib/files/table";
import { fullestSheet, type Sheet } from "@/lib/files/text";
import type { Phrase } from "@/lib/i18n/phrase";
import { plainDigits } from "@/lib/i18n/text";
import { partDecoration } from "./read/decoration";
import { Findings, inLine } from "./read/findings";
import { interpret } from "./read/interpret";
import { settleJumps } from "./read/jumps";
import { scanText } from "./read/lexemes";
import { groupRuns } from "./read/runs";
import { type BoardUse, scanSheet } from "./read/sheet";
import { settleSize } from "./read/size";
import { headingOf, namesAKind, wordsOf } from "./read/vocabulary";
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
/** What a spreadsheet makes of "4-14": "14-Apr", "Apr-14" or a whole date. The month may have been either end. */
const MONTH =
  "(?:jan|ene|f[eé][bv]|m[aä][ry]|mrz|mai|a[pbv]r|ju[nli]|a[ug]|aoû|se[pt]|o[cku]t|nov|d[eéi][cz])\\p{L}{0,6}\\.?";
const DAY_AND_MONTH = new RegExp(`^(?:\\d\\d?[-. /]{1,2}${MONTH}|${MONTH}[- ]\\d\\d?)$`, "iu");
const DATE = /^\d{1,4}([-./])\w{1,3}\1\d{2,4}(?: [\d:]+)?$/;

function refusal({ key, values }: Phrase): Failure {
  return fail("invalid_board", key, { values, field: "board" });
}

/** With one kind of line ending, space, digit and dash. */
function tidy(text: string): string {
  return plainDigits(tidyLines(text).normalize("NFKC"))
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

function findDate(lines: string[]): Phrase | null {
  const rows = lines.map((line) => line.split(/[\t,;]/).map((cell) => cell.replaceAll('"', "").trim()));
  const jumpColumns = new Set(
    rows.flatMap((cells) => cells.flatMap((cell, at) => (/^\d+ ?- ?\d+$/.test(cell) ? at : []))),
  );
  for (const [row, cells] of rows.entries()) {
    const date = cells.find((cell, at) => DAY_AND_MONTH.test(cell) || (DATE.test(cell) && jumpColumns.has(at)));
    if (date) return inLine(row + 1, { key: "boardFailures.read.date", values: { text: date } });
  }
  return null;
}

function boardOf(text: string, found: Findings, decoration: Decoration): Result<ReadBoard> {
  if (found.version && found.version > boardFormat.version && text.includes(boardFormat.format)) {
    return refusal({ key: "boardFailures.read.newer", values: { version: found.version } });
  }
  settleJumps(found);
  const size = settleSize(found);
  if (found.problem) return refusal(found.problem);
  if (found.jumps.length === 0 && (found.sizes.length === 0 || found.omitted.size + found.strays.length > 0)) {
    return refusal({ key: "boardFailures.read.empty" });
  }

  const board = { size, jumps: found.jumps.map(({ from, to }) => ({ from, to })) };
  const [problem] = boardProblems(board, { chains: false });
  if (problem) return refusal(inLine(found.jumps.find(({ from }) => from === problem.square)?.line ?? 0, problem));
  const [ofLabel] = boardProblems({ size, jumps: [], ...decoration }, { chains: false });
  if (ofLabel) return refusal(ofLabel);
  return ok({ board: { ...board, ...decoration }, notes: found.notes(), ...(found.name ? { name: found.name } : {}) });
}

/**
 * Reads a board from any text. A sheet is read by its columns. Anything else becomes lexemes, by way of a parser if it
 * is JSON or YAML; the lexemes become runs of numbers; and the words around the numbers say what they mean.
 */
export function importBoard(given: string, choices: ChosenLayout<BoardUse> = {}): Imported<ReadBoard, BoardUse> {
  const whole = tidy(given);
  if (isExcessive(whole)) return { table: null, result: refusal({ key: "boardFailures.read.excess" }) };
  const parted = partDecoration(given);
  const text = (parted.rest === given ? whole : tidy(parted.rest)).replace(TYPE_OF_NUMBER, "");
  const found = new Findings(text);
  const data = Object.keys(choices).length === 0 ? scanYaml(text, found) : null;
  const { table, rest } = data ? { table: null, rest: data } : scanSheet(text, choices, found);
  // A date under a heading of its own does no harm.
  const used = new Set(found.jumps.map(({ line }) => line));
  const date = findDate(found.lines.map((line, at) => (used.has(at + 1) ? "" : line)));
  if (date) return { table, result: refusal(date) };
  if (table && !rest && isAmbiguous(table)) found.refuse(0, "boardFailures.read.whichColumns");
  interpret(groupRuns(rest ?? scanText(text), found), found);
  return { table, result: boardOf(text, found, parted.decoration) };
}

/** Bare numbers in three columns, or in more with empty cells among them, could pair up in several ways. */
function isAmbiguous({ rows }: Table<BoardUse>): boolean {
  const bare = rows.filter(({ cells }) => cells.every((cell) => /^\d*$/.test(cell)));
  const columns = columnsOf(bare).filter((cells) => cells.length > 0);
  if (columns.length === 3 && bare.length > 1 && columns.every(({ length }) => length === bare.length)) return true;
  return columns.length > 2 && bare.some(({ raw }) => /(^|[,;\t])[,;\t]/.test(raw));
}

export function readBoard(text: string): Result<ReadBoard> {
  return importBoard(text).result;
}

/** The sheet of a workbook to begin with. Where none has both snakes and ladders, those with a part of a board are joined. */
export function boardSheet(given: readonly Sheet[]): Sheet {
  // A sheet named "Snakes" says what its columns hold.
  const sheets = given.map((sheet) =>
    headingOf(sheet.name) ? { ...sheet, text: `${sheet.name}\n${sheet.text}` } : sheet,
  );
  if (sheets.length < 2) return fullestSheet(sheets, () => true);
  const read = new Map(sheets.map(({ text }) => [text, readBoard(text)]));
  const isWhole = (text: string): boolean => {
    const result = read.get(text);
    return !!result?.ok && new Set(result.value.board.jumps.map(isLadder)).size === 2;
  };
  const parts = sheets.filter(({ text }) => {
    const result = read.get(text);
    return result?.ok || (result?.error.key !== "boardFailures.read.empty" && namesAKind(wordsOf(text.slice(0, 200))));
  });
  if (parts.length === 0 || parts.some(({ text }) => isWhole(text))) return fullestSheet(sheets, isWhole);
  const [name, text] = [parts.map((part) => part.name).join(" + "), parts.map((part) => part.text).join("\n\n")];
  return { name, text, notes: [] };
}

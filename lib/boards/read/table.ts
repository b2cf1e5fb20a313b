import { type Findings, quote } from "./findings";
import { type Row, waysToCut } from "./rows";
import { field, scanText, type Token } from "./tokens";
import { kindOf, measureOf, type Role, roleOf, wordsOf } from "./vocabulary";

type Column = { title: string; role: Role | null };

const EMPTY = /^(|-+|null|none|nil|nan|n\/?a|#n\/a|\\n)$/i;
const SUMMARY = /^((grand |sub)?totals?|sum|average|mean):?$/i;
const END_ROLES: readonly (Role | null)[] = ["to", "tail", "top", "offset"];

/** A row of titles, among them one for where a jump starts and one for where it ends. */
function headerOf({ cells }: Row): Column[] | null {
  if (cells.length > 100 || cells.some((cell) => cell.length > 60 || /^["']?\d+\b|[{}=]/.test(cell))) return null;
  const columns = cells.map((title) => ({ title, role: roleOf(wordsOf(title.replace(/(?<=.)(\(.*\)|\[.*\])/, ""))) }));
  const hasStart = columns.some(({ role }) => role === "from" || role === "head" || role === "bottom");
  const hasEnd = columns.some(({ role }) => role !== "offset" && END_ROLES.includes(role));
  // Beside "From" and "To", a column such as "Square id" or "Length" is only a remark.
  const needed = columns.map(({ title, role }) => {
    return { title, role: (role === "cell" && hasStart) || (role === "offset" && hasEnd) ? null : role };
  });
  const roles = needed.flatMap(({ role }) => role ?? []);
  return roles.some((role) => END_ROLES.includes(role)) && roles.some((role) => !END_ROLES.includes(role))
    ? needed
    : null;
}

/** A whole number as a sheet may show it: "14", "14.0", "14,00", "1,200", "'14". */
function squareIn(cell: string): number | null {
  const text = cell.replace(/^[='"\s]+|['"\s]+$/g, "");
  if (/^\d(\.\d+)?e\+?\d+$/i.test(text)) return Number(text);
  // One thousand, or one?
  if (/^[12][.,]000$/.test(text)) return null;
  const [, whole] = /^([-+]?\d+)(?:[.,]0+)?$/.exec(text) ?? /^(\d[,. ']\d{3})(?:[.,]0+)?$/.exec(text) ?? [];
  return whole === undefined ? null : Number(whole.replace(/[,. ']/, ""));
}

function rowTokens({ line, cells, torn }: Row, columns: readonly Column[], found: Findings): Token[] {
  if (torn) found.refuse(line, "a quotation mark is out of place, or never closed.");
  const tokens: Token[] = [];
  const squares: number[] = [];
  let type: string[] = [];
  cells.forEach((cell, index) => {
    const { title, role } = columns[index] ?? { title: null, role: null };
    const square = squareIn(cell);
    if (EMPTY.test(cell)) return;
    if (role && square !== null) {
      tokens.push(...field(`${kindOf(wordsOf(title)) ?? ""} ${role}`, square, line));
      squares.push(square);
    } else if (role)
      found.refuse(line, `${quote(cell)} under ${quote(title)} isn't a square. Write a plain whole number.`);
    else if (title === null && square !== null)
      found.refuse(line, `${cell} has no heading above it. Add one, or remove it.`);
    else if (title && square !== null && measureOf(wordsOf(title), true) === "size")
      found.sizes.push({ line, value: square });
    else if (
      /type|kind|^$/i.test(title ?? "") ||
      (cell.length < 15 && kindOf(wordsOf(cell)) && type.length === 0 && !/note|comment|name|descr/i.test(title ?? ""))
    )
      type = wordsOf(cell);
    else found.note(0, `Left out the column ${quote(title ?? "")}.`);
  });

  const [kind, part] = [kindOf(type), roleOf(type)];
  const isFarEnd = part === "to" || part === (kind === "snake" ? "tail" : "top");
  const [square, end = square] = squares;
  if (kind && isFarEnd && end !== square && (end ?? 0) > 0) {
    found.refuse(line, `square ${square} is where a ${kind} ends, so it can't lead to ${end}. Empty that cell.`);
  }
  if (kind && !isFarEnd && squares.length === 1)
    found.refuse(line, `this ${kind} has only one end, ${square}. Add the other.`);
  const named: Token[] = kind && !isFarEnd ? [{ line, type: "word", text: kind }] : [];
  return [
    { line, type: "open", text: "[" },
    ...named,
    ...tokens,
    { line, type: "close", text: "]" },
    { line, type: "newline", text: "\n" },
  ];
}

function isData({ cells, raw }: Row, columns: readonly Column[]): boolean {
  if (/^\s*(#|\/\/)/.test(raw)) return false;
  const filled = cells.filter((cell) => cell !== "");
  const isSize = filled.length === 2 && measureOf(wordsOf(filled[0] ?? ""), true) !== null;
  return !isSize && columns.some(({ role }, index) => role && squareIn(cells[index] ?? "") !== null);
}

/** A sheet with headings, as tokens. Rows above, between and below its tables are read as text. Null if there is none. */
export function scanTable(text: string, found: Findings): Token[] | null {
  for (const rows of waysToCut(text)) {
    const tokens: Token[][] = [];
    let columns: Column[] | null = null;
    let hasData = false;
    for (const row of rows) {
      const header = /^\s*(#|\/\/) /.test(row.raw) ? null : headerOf(row);
      columns = header ?? columns;
      if (header || /^sep=.\s*$/i.test(row.raw)) continue;
      if (columns && row.cells.some((cell) => SUMMARY.test(cell))) {
        found.leaveOut(row.line);
        continue;
      }
      const inTable = columns !== null && isData(row, columns);
      hasData ||= inTable;
      tokens.push(columns && inTable ? rowTokens(row, columns, found) : scanText(row.raw, row.line));
    }
    if (hasData) return tokens.flat();
  }
  return null;
}

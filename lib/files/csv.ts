import Papa from "papaparse";

/** Begins a file, or Excel would misread every accent. */
export const BYTE_ORDER_MARK = "\ufeff";

/** A spreadsheet runs a cell that begins with one of these. Papa puts an apostrophe first, and import takes it off. */
const FORMULA = /^'*[=+\-@]/;

/** Every cell is quoted, or a spreadsheet that parts cells at semicolons could find a formula inside one. */
export function csvLines(rows: string[][]): string {
  return `${Papa.unparse(rows, { quotes: true, escapeFormulae: FORMULA })}\r\n`;
}

/** A cell as it was before `csvLines` wrote it. */
export function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

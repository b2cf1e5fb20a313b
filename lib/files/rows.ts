import Papa from "papaparse";

/**
 * A row of a sheet. `number` is the one that a spreadsheet shows, and `line` the one in a text editor: a cell can hold
 * a line break. `torn` says that a quotation mark is out of place.
 */
export type Row = { number: number; line: number; raw: string; cells: string[]; torn: boolean };

/** Cuts text into rows, with every cell in its own column, empty or not. Lines end in "\n". */
export function rowsOf(text: string, delimiter: string, { quotes = true } = {}): Row[] {
  const rows: Row[] = [];
  let line = 1;
  let offset = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    fastMode: !quotes,
    step: ({ data, errors, meta }) => {
      const raw = text.slice(offset, meta.cursor);
      rows.push({ number: rows.length + 1, line, raw, cells: data, torn: errors.length > 0 });
      line += raw.split("\n").length - 1;
      offset = meta.cursor;
    },
  });
  return rows;
}

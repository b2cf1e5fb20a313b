import Papa from "papaparse";

/** `torn` says that a quotation mark is out of place. */
export type Row = { line: number; raw: string; cells: string[]; torn: boolean };

const DELIMITERS = [",", ";", "\t", "|", " "];
const INSERT = /\binsert\s+into\s+[^\s(]{1,80}\s*\(([^()]{1,400})\)\s*values\b/gi;
const TUPLE = /[\s,]*(?:--.*\n\s*)?\(([^()]{1,400})\)/y;

function delimitedRows(text: string, delimiter: string): Row[] {
  const source = delimiter === " " ? text.replace(/[ \t]+/g, " ").replace(/^ | $/gm, "") : text;
  const rows: Row[] = [];
  let line = 1;
  let offset = 0;
  Papa.parse<string[]>(source, {
    delimiter,
    newline: "\n",
    step: ({ data, errors, meta }) => {
      const raw = source.slice(offset, meta.cursor);
      const cells = data.map((cell) => cell.replace(/(^|\s)(#|\/\/)\s.*/, "$1").trim() || cell.trim());
      rows.push({ line, raw, cells, torn: errors.length > 0 });
      line += raw.split("\n").length - 1;
      offset = meta.cursor;
    },
  });
  return rows;
}

/** `INSERT INTO jumps (start, end) VALUES (4, 14), (9, 31)` is a row of headings, then rows of values. */
function insertedRows(text: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  let offset = 0;
  const add = (raw: string, end: number): void => {
    line += text.slice(offset, end).split("\n").length - 1;
    offset = end;
    const [cells = []] = Papa.parse<string[]>(raw.replace(/\s*,\s*/g, ","), { delimiter: ",", quoteChar: "'" }).data;
    rows.push({ line, raw, cells: cells.map((cell) => cell.trim()), torn: false });
  };
  for (const insert of text.matchAll(INSERT)) {
    add(insert[1] ?? "", insert.index + insert[0].length);
    TUPLE.lastIndex = offset;
    for (let tuple = TUPLE.exec(text); tuple; tuple = TUPLE.exec(text)) add(tuple[1] ?? "", TUPLE.lastIndex);
  }
  return rows;
}

/** R and pandas print a number before each row, under no heading. */
function withoutRowNumbers(rows: Row[]): Row[] {
  const [header, ...body] = rows.filter(({ raw }) => raw.trim() !== "");
  const first = Number(body[0]?.cells[0]);
  const isNumbered = ({ cells }: Row, at: number): boolean =>
    cells.length - 1 === header?.cells.length && Number(cells[0]) === first + at;
  if (!header || body.length < 2 || first > 1 || !body.every(isNumbered)) return rows;
  return [header, ...body.map((row) => ({ ...row, cells: row.cells.slice(1) }))];
}

/** Each way in which the text could be cut into rows of cells, the likeliest first. */
export function* waysToCut(text: string): Generator<Row[]> {
  yield insertedRows(text);
  for (const delimiter of DELIMITERS) {
    if (text.includes(delimiter)) yield withoutRowNumbers(delimitedRows(text, delimiter));
  }
}

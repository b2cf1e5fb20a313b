import { strFromU8, type Unzipped, unzipSync } from "fflate";
import { format, getFormatFromId, getFormatInfo, isValidFormat } from "numfmt";
import Papa from "papaparse";
import { parse, type TNode } from "txml/txml";
import { limits } from "@/lib/contracts/limits";
import { fail, ok, type Result } from "@/lib/contracts/result";
import type { Phrase } from "@/lib/i18n/phrase";
import { excerpt, type Sheet } from "./text";

// An .xlsx is a zip archive of XML. Each cell holds a value and names a format, from which numfmt makes its shown text.

/** What every sheet's cells refer to. `room` is how many more characters the sheets may hold. */
type Book = { strings: string[]; formats: string[]; firstDay: number; room: number };

const MOST_TEXT = 4 * limits.bodyBytes;
const LONGEST_FORMAT = 255;
/** These two show a date as the reader's own computer does, which the file doesn't tell. */
const LOCAL_DATES: Record<number, string> = { 14: "yyyy-mm-dd", 22: "yyyy-mm-dd h:mm" };
/** Old workbooks from a Mac count their days from 1904, not 1900. */
const DAYS_TO_1904 = 1462;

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

/** The elements at the end of a path of tag names, whatever their namespace. */
function find(nodes: readonly (TNode | string)[], ...[tag, ...rest]: string[]): TNode[] {
  const found = nodes.filter(
    (node): node is TNode => typeof node !== "string" && node.tagName.replace(/^\w+:/, "") === tag,
  );
  return rest.length === 0 ? found : found.flatMap(({ children }) => find(children, ...rest));
}

/** Takes a part out of the archive, so that a file can't have one read many times over. */
function takePart(parts: Unzipped, path: string | undefined, ...tags: string[]): TNode[] {
  const bytes = path === undefined ? undefined : parts[path];
  if (!bytes || !path) return [];
  delete parts[path];
  return find(parse(strFromU8(bytes), { keepWhitespace: true, decodeEntities: true, selfClosingTags: [] }), ...tags);
}

function textIn(nodes: TNode[]): string {
  const text = nodes.flatMap(({ children }) => children.filter((child) => typeof child === "string")).join("");
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** Plain text, or runs of it in several styles. */
function richText({ children }: TNode): string {
  return textIn([...find(children, "t"), ...find(children, "r", "t")]);
}

function formatsIn(styles: TNode["children"]): string[] {
  const own = new Map(
    find(styles, "numFmts", "numFmt").map(({ attributes }) => [Number(attributes.numFmtId), attributes.formatCode]),
  );
  return find(styles, "cellXfs", "xf").map(({ attributes }) => {
    const id = Number(attributes.numFmtId);
    const code = own.get(id) ?? LOCAL_DATES[id] ?? getFormatFromId(id);
    return code && code.length <= LONGEST_FORMAT && isValidFormat(code) ? code : "General";
  });
}

function shownText(
  { attributes: { t: type, s: style }, children }: TNode,
  book: Book,
): { text: string; isDate?: boolean } {
  const value = textIn(find(children, "v"));
  if (type === "s") return { text: book.strings[Number(value)] ?? "" };
  if (type === "inlineStr") return { text: find(children, "is").map(richText).join("") };
  if (type === "b") return { text: value === "1" ? "TRUE" : "FALSE" };
  if ((type && type !== "n") || value === "") return { text: value };
  const code = book.formats[Number(style ?? 0)] ?? "General";
  // A wide column shows all 15 digits, so that 0.1 + 0.2 is 0.3.
  if (/^(general|@)$/i.test(code)) return { text: String(Number(Number(value).toPrecision(15))) };
  const isDate = /^date/.test(getFormatInfo(code).type);
  return { text: format(code, Number(value) + (isDate ? book.firstDay : 0), { throws: false }), isDate };
}

function columnOf(address: string): number {
  return [...address.replace(/\d/g, "")].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0);
}

/** Only cells that hold something count, so a style on the last row costs nothing. Stops when the book has no room. */
function readSheet(name: string, rows: TNode[], book: Book): Sheet {
  const grid: string[][] = [];
  const notes: Phrase[] = [];
  let row = 0;
  for (const { attributes, children } of rows) {
    row = Number(attributes.r) || row + 1;
    let column = 0;
    for (const cell of find(children, "c")) {
      column = columnOf(cell.attributes.r ?? "") || column + 1;
      const { text, isDate } = shownText(cell, book);
      if (text === "") continue;
      book.room -= text.length + Math.max(0, row - grid.length) + Math.max(0, column - (grid[row - 1]?.length ?? 0));
      if (!(book.room >= 0)) return { name, text: "", notes };
      if (isDate && notes.length === 0) notes.push({ key: "files.date", values: { row } });
      // A sheet of one column still gets a tab in each row, or a comma in a cell would pass for a separator.
      grid[row - 1] = Object.assign(grid[row - 1] ?? ["", ""], { [column - 1]: text.replace(/\s+/g, " ").trim() });
    }
  }
  const cells = Array.from(grid, (each = [""]) => Array.from(each, (cell = "") => cell));
  return { name, text: Papa.unparse(cells, { delimiter: "\t", newline: "\n" }), notes };
}

function readSheets(parts: Unzipped): Result<Sheet[]> {
  const links = takePart(parts, "xl/_rels/workbook.xml.rels", "Relationships", "Relationship").map(
    ({ attributes }) => ({
      id: attributes.Id,
      type: attributes.Type?.split("/").at(-1),
      path: attributes.Target?.replace(/^(\/xl\/)?/, "xl/"),
    }),
  );
  const pathOf = (wanted: string): string | undefined => links.find(({ type }) => type === wanted)?.path;
  const [workbook] = takePart(parts, "xl/workbook.xml", "workbook");
  if (!workbook) return fail("invalid_input", "files.notWorkbook");
  const book: Book = {
    strings: takePart(parts, pathOf("sharedStrings"), "sst", "si").map(richText),
    formats: formatsIn(takePart(parts, pathOf("styles"), "styleSheet")[0]?.children ?? []),
    firstDay: /1|true/.test(find(workbook.children, "workbookPr")[0]?.attributes.date1904 ?? "") ? DAYS_TO_1904 : 0,
    room: MOST_TEXT,
  };
  const paths = new Map(links.map(({ id, path }) => [id, path]));
  const sheets = find(workbook.children, "sheets", "sheet")
    .filter(({ attributes }) => !/hidden/i.test(attributes.state ?? ""))
    .map(({ attributes }) => {
      const id = Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1];
      return readSheet(
        excerpt(attributes.name ?? ""),
        takePart(parts, paths.get(id), "worksheet", "sheetData", "row"),
        book,
      );
    });
  return book.room >= 0 ? ok(sheets.filter(({ text }) => text.trim() !== "")) : tooLarge;
}

/** Each visible sheet that holds anything: a line for each row, and tabs between the cells as they are shown. */
export function openWorkbook(bytes: Uint8Array): Result<Sheet[]> {
  try {
    const parts = unpack(bytes);
    return parts ? readSheets(parts) : tooLarge;
  } catch {
    return fail("invalid_input", "files.notWorkbook");
  }
}

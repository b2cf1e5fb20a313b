import { decodeHTML } from "entities/decode";
import { columnsOf, type Row, typedRows } from "@/lib/files/table";
import { type DeckUse, GAP } from "./reading";

// Anki's "Notes in Plain Text". Its first lines, such as "#separator:tab", say how to read the rest.

const SETTING = /^"?#(separator|html|tags|columns|deck|notetype|if matches|[a-z ]{1,20} column):([^\n]*)$/gim;
const SEPARATORS: Record<string, string> = { tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":", space: " " };
/** Older exports have no settings, and are known by what Anki's editor leaves in the fields. */
const EDITED = /\w&nbsp;|\w<\/(?:div|span)>|\w<br ?\/?>|\[sound:|\{\{c\d+::/i;
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/g;

export function withoutHtml(html: string): string {
  const text = html
    .replace(/<(style|script|rt)\b[^<>]*>[^<]*/gi, "")
    .replace(/<\/?(?:br|div|p|li|tr|td|hr|h\d)\b[^<>]*>/gi, " ")
    .replace(/<\/?[a-z][^<>]*>/gi, "");
  return decodeHTML(text).trim();
}

/** A cloze note has its answer inside its sentence. One with several gaps asks for the first. */
function withGap(cells: string[], front: number, back: number): string[] {
  const text = cells[front] ?? "";
  const [first] = text.matchAll(CLOZE);
  if (!first) return cells;
  const prompt = text.replace(CLOZE, (_, answer: string, at: number) => (at === first.index ? GAP : answer));
  return Object.assign([...cells], { [front]: prompt, [back]: first[1] });
}

/** Null when the text isn't Anki's. */
export function cutAnki(
  text: string,
  chosen?: string,
): { separator: string; rows: Row[]; uses: (DeckUse | null)[] } | null {
  const lines = text.slice(0, 4000).matchAll(SETTING);
  const settings = new Map([...lines].map(([, name = "", value = ""]) => [name.toLowerCase(), value.toLowerCase()]));
  if (settings.size === 0 && !(text.includes("\t") && EDITED.test(text))) return null;
  const named = settings.get("separator") ?? "";
  const found = ["\t", ";", "|", ","].find((mark) => text.includes(mark)) ?? "\t";
  const separator = chosen ?? SEPARATORS[/[a-z]+/.exec(named)?.[0] ?? ""] ?? (named[0] || found);
  const isHtml = !settings.get("html")?.startsWith("false");
  const rows = typedRows(text.replace(SETTING, ""), separator).map((row) => ({
    ...row,
    cells: row.cells.map((cell) => (isHtml ? withoutHtml(cell) : cell).replace(/\[sound:[^[\]]*\]/gi, "")),
  }));
  const declared = [...settings].flatMap(([name, value]) =>
    /^(guid|notetype|deck|tags) column$/.test(name) ? Number.parseInt(value, 10) - 1 : [],
  );
  const columns = columnsOf(rows);
  const fields = [...columns.keys(), columns.length].filter((at) => !declared.includes(at));
  const filled = fields.filter((at) => columns[at]?.length);
  // A note may begin with a field that only numbers it.
  const isNumbered = filled.length > 2 && columns[filled[0] ?? 0]?.every((cell) => /^\d+$/.test(cell));
  const [front = 0, back = fields.find((at) => at > front) ?? 1] = filled.slice(Number(isNumbered));
  const uses = Array.from({ length: Math.max(columns.length, back + 1) }, (_, at): DeckUse | null =>
    at === front ? "question" : at === back ? "right" : null,
  );
  // A note whose front is only a picture or a sound can't be asked. With its fields empty, it is left out.
  const asked = rows.map((row) => ({ ...row, cells: row.cells[front]?.trim() ? withGap(row.cells, front, back) : [] }));
  return { separator, rows: asked, uses };
}

import Papa from "papaparse";
import { parse } from "yaml";
import { type Decoration, type Label, type PaletteName, paletteNames } from "@/lib/engine/board";
import { withoutFormulaGuard } from "@/lib/files/csv";
import { boardFormat } from "../write-board";

/** `rest` is the file without its labels and palette. */
export type Parted = { decoration: Decoration; rest: string };

const OWN_ROW = /^"?(?:label|palette)"?([,;\t]).*/gm;
const OWN_KEY = /\b(?:labels|palette)["']?\s*:/;

function paletteNamed(name: unknown): PaletteName | undefined {
  return paletteNames.find((known) => known === name);
}

function isLabel(item: unknown): item is { square: number; text: string | number } {
  const { square, text } = Object(item);
  return typeof square === "number" && (typeof text === "string" || typeof text === "number");
}

/** The rows of an exported sheet. Each leaves an empty line, so that the others keep their numbers. */
function partRows(text: string): Parted {
  const labels: Label[] = [];
  let palette: PaletteName | undefined;
  const rest = text.replace(OWN_ROW, (line, delimiter: string) => {
    const [kind, value, words = ""] = Papa.parse<string[]>(line, { delimiter }).data[0] ?? [];
    if (kind === "label") labels.push({ square: Number(value), text: withoutFormulaGuard(words) });
    else palette = paletteNamed(value);
    return "";
  });
  return { decoration: { ...(labels.length > 0 && { labels }), ...(palette && { palette }) }, rest };
}

/** The fields of JSON or YAML. Null when it is neither, or has no such fields. */
function partData(text: string): Parted | null {
  try {
    const { labels: listed, palette: named, ...others } = parse(text, { maxAliasCount: 0, logLevel: "error" });
    const palette = paletteNamed(named);
    const labels =
      Array.isArray(listed) && listed.every(isLabel)
        ? listed.map((label) => ({ square: label.square, text: String(label.text) }))
        : undefined;
    if (!labels && !palette) return null;
    const decoration = { ...(labels && { labels }), ...(palette && { palette }) };
    return { decoration, rest: JSON.stringify(others, null, 2) };
  } catch {
    // Whatever is wrong with it is for the reader of jumps to say.
    return null;
  }
}

/** Takes labels out before jumps are looked for, since "Go back 3" or "4 to 14" on a square is no jump. */
export function partDecoration(text: string): Parted {
  const data = OWN_KEY.test(text) ? partData(text) : null;
  return data ?? (text.includes(boardFormat.format) ? partRows(text) : { decoration: {}, rest: text });
}

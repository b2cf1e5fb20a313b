/**
 * What every form of file is turned into. A `link` ties two things together ("4: 14", "size = 100"), and a `break`
 * keeps them apart. An `index` is the link of `board[4] = 14`.
 */
export type Lexeme = { line: number } & (
  | { type: "number"; value: number }
  | { type: "word" | "link" | "index" | "break" | "open" | "close" | "newline"; text: string }
);

const patterns = {
  comment:
    /\/\*[\s\S]*?(?:\*\/|$)|<!--[\s\S]*?(?:-->|$)|(?<!:)\/\/.*|(?<!["'])#(?!define |(?<=\p{L} ?#)\d).*|(?<=^|\s)--(?![->]| ?\d).*/u,
  // Only at the start of a line: a comment in other dialects, or the numbering of a list.
  margin: /(?<=^|\n)[ \t]*(?:%(?!\{).*|; ?\p{L}.*|\d{1,4}[.)](?=[ \t]+[\p{L}\d]))/u,
  // The length of an array, as in `int heads[2] = {16, 47}`.
  length: /\[ ?\d{0,9} ?\](?=(?: ?\[ ?\d{0,9} ?\])? ?=?\s?\{\s{0,40}[\d{])/u,
  indexed: /[[(] *["']?\d{1,9}["']? *[\])] *(?::?=|<-) *(?=["']?[-+]?\d)/u,
  grid: /\d{1,4}(?: ?[x×] ?| by )\d{1,4}/u,
  date: /\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d\/\d\d\/\d\d\b/u,
  // "Go back 10" and "up 10 squares" say how far, where "back to 10" and "up 10" say where.
  distance:
    /\b(?:(?:forwards?|ahead|advance|back(?:wards?)?) (?:by )?\d{1,4}\b(?: (?:square|space|step|place)s?)?|(?:up|down) (?:by )?\d{1,4} (?:square|space|step|place)s?)/u,
  // "2 to 4 players" and "9 snakes" count things, and name no square.
  quantity:
    /\b(?:\d{1,4} ?(?:-|to|or) ?\d{1,4}(?= (?:squares|spaces|steps|rows|times)\b)|(?:\d{1,4} ?(?:-|to|or) ?)?\d{1,4}(?= (?:players|snakes|ladders|chutes)\b(?! ?[:=]| (?:from |at )?\d)))/u,
  // A sign belongs to a number only where it can't be a dash between two.
  number: /(?:(?<![\p{L}\d\])"'-])[-+])?\d+(?:\.\d+)?(?!\.?\d)(?:L\b|(?=to\d)|(?![\p{L}_]))/u,
  word: /to(?=\d)|[sl](?=\d{1,4} ?[-→>]{1,3} ?\d{1,4}(?![-\d ]{0,4}\d))|(?:[\p{L}\p{M}\d_]|\ufffd(?=\p{L}))+/u,
  leftArrow: /(?<=\d ?)(?:<-+|←)(?= ?\d)/u,
  link: /[-\ufffd=:>→⇒⟶➔➜↦↑↓~]+|<-|\.\.+/u,
  break: /[,;|\t]/u,
  open: /[[({]/u,
  close: /[\])}]/u,
  newline: /\n/u,
};

const scanner = new RegExp(
  Object.entries(patterns)
    .map(([name, pattern]) => `(?<${name}>${pattern.source})`)
    .join("|"),
  "giu",
);

const passedOn = ["word", "link", "break", "open", "close", "newline"] as const;

/** A sheet from a country that writes decimals with a comma: "4,0;14,0". */
const DECIMAL_COMMAS = /^(\d+),0+([;\t]\d+),0+$/gm;

/** Typed text or pasted code. Comments, quotes and all other punctuation are dropped. */
export function scanText(text: string, firstLine = 1): Lexeme[] {
  const lexemes: Lexeme[] = [];
  let line = firstLine;
  for (const { groups = {}, 0: matched } of text.replace(DECIMAL_COMMAS, "$1$2").matchAll(scanner)) {
    const type = passedOn.find((name) => groups[name] !== undefined);
    if (type) lexemes.push({ line, type, text: matched });
    else if (groups.number) lexemes.push({ line, type: "number", value: Number.parseFloat(matched) });
    else if (groups.leftArrow) lexemes.push({ line, type: "word", text: "from" });
    else if (groups.date || groups.quantity) lexemes.push({ line, type: "word", text: "several" });
    else if (groups.distance) {
      const sign = /^(back|down)/i.test(matched) ? -1 : 1;
      lexemes.push(...field("distance", sign * Number(/\d+/.exec(matched)), line));
    } else if (groups.indexed) {
      lexemes.push({ line, type: "number", value: Number(/\d+/.exec(matched)) }, { line, type: "index", text: "=" });
    } else if (groups.grid) {
      const [rows = 0, columns = 0] = matched.split(/\D+/).map(Number);
      lexemes.push(...field("size", rows * columns, line));
    }
    line += matched.split("\n").length - 1;
  }
  return lexemes;
}

/** A labelled number, set apart from its neighbours. */
function field(label: string, value: number, line: number): Lexeme[] {
  return [
    { line, type: "break", text: "," },
    { line, type: "word", text: label },
    { line, type: "number", value },
  ];
}

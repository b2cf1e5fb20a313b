import { isFilled, type Row, rowsOf, SHEET_SEPARATORS, share, typedRows } from "@/lib/files/table";
import { SENTENCE_END } from "./reading";

// A card on each line, typed by hand or exported by Quizlet: which mark parts the question from its answer.

/** Where a typed separator parts a line, the surest place first. "-" stands for every dash. */
const PLACES: Record<string, RegExp[]> = {
  "-": [/\s[-–—−]+\s/, /\s[-–—]+(?!\d)|[-–—]+\s|[–—]+|--+/, /(?<=^[^-]*[^-\s])-(?=[^-]+$)/],
  "=": [/\s=\s/, /=/],
  ":": [/:\s|：/, /(?<!\d):(?!\/)|:(?=\p{L})/u],
  "/": [/\s\/\s/, /(?<=^[^/]*[^/\d])\/(?=[^/]+$)/],
  " ": [/\s{2,}/, /\s/],
};

/** The likeliest first. A program writes no space after a comma, and a person does. "0,5" may be one number. */
const USUAL: [separator: string, sign?: RegExp][] = [
  [";", /;(?! )/],
  [",", /(?<!\d),(?! )|,(?![ \d])/],
  ["|", /\|/],
  ["="],
  ["-", /\s[-–—−]|[-–—]\s|[–—]/],
  [";", /; /],
  [":"],
  [",", /,/],
  ["，"],
  ["،"],
  ["/"],
  ["-"],
  [" ", /(?<=\S) {2,}(?=\S)/],
];

/** A separator of the person's own, such as "////", "=>" or "~". */
const OWN_MARK = /(?!-+(?:[^>]|$))[-=:;,/\\|<>~#@*^&$%+]{2,8}|[→⇒➔↔~\\#@>；]/g;
const LIST_NUMBER = /^ *(\d+)[.)] +(?=[^\s=:|–—-])/;
const BULLET = /^ *(?:[•◦▪●·]\s*|[-*–] +(?=[^\d\s]))/;
const QUESTION_END = /(?<=[?？؟]) +(?=[^\s?？؟][^?？؟]*$)/;
const IN_BRACKETS = /^([^()]*[^().?!\s]) *\(([^()]+)\)$/;
const SCRIPT_CHANGE =
  /(?<=^[^\p{sc=Latn}\d]*[^\P{L}\p{sc=Latn}]\p{M}*) +(?=\p{sc=Latn}[\p{sc=Latn} ,'()-]*$)|(?<=^[\p{sc=Latn} '-]*\p{sc=Latn}) +(?=[^\P{L}\p{sc=Latn}][^\p{sc=Latn}]*$)/u;
/** Longer than any card. */
const LONGEST_LINE = 1000;

function splitOnce(line: string, separator: string, sign?: RegExp): string[] {
  const places = line.length > LONGEST_LINE ? undefined : sign ? [sign] : PLACES[separator];
  const found = places?.map((place) => place.exec(line)).find(Boolean);
  const at = places ? (found?.index ?? -1) : line.indexOf(separator);
  return at < 0 ? [line] : [line.slice(0, at), line.slice(at + (found?.[0] ?? separator).length)];
}

/** In "If you won, what would you do?", "a well-known book." and "10 - 4" the mark belongs to the question. */
function separates(line: string, separator: string, sign?: RegExp): boolean {
  const [left = "", right = ""] = splitOnce(line.trim(), separator, sign);
  if (!/[\p{L}\p{N}\p{S}]/u.test(right) || (left.trim() === "" && !SHEET_SEPARATORS.includes(separator))) return false;
  if (/^[-/]$/.test(separator) && !/\p{L}/u.test(left + right)) return false;
  const isInSentence = /^[,;]$/.test(separator)
    ? /^( |\d{3}\b)/.test(right) || sign?.source === "; "
    : /^[，،]$/.test(separator) ||
      (separator === ":" && /[?？]$/.test(right)) ||
      (/^[-/]$/.test(separator) && line.includes(`${left.slice(-1)}${separator}${right[0]}`) && /\S$/.test(left));
  return !(isInSentence && SENTENCE_END.test(right.trim()) && !SENTENCE_END.test(left.trim()));
}

function linesOf(text: string): string[] {
  return text.split("\n").filter(isFilled);
}

function ownMarks(text: string): string[] {
  return [...new Set(text.slice(0, 2000).replaceAll("**", "").match(OWN_MARK))]
    .filter((mark) => !/^([,;])\1+$/.test(mark) || !text.replaceAll(mark, "").includes(mark[0] ?? ""))
    .slice(0, 12);
}

/** The mark that parts the most lines, if that is half of them. No sentence holds a tab, so any tab will do. */
export function guessSeparator(text: string): string {
  const lines = linesOf(text).slice(0, 200);
  const own = ownMarks(text).map((mark): [string] => [mark]);
  const isLong = ([mark]: [string]): boolean => mark.length > 1 || /[→⇒➔↔]/.test(mark);
  const marks: typeof USUAL = [...own.filter(isLong), ...USUAL, ...own];
  const shares = marks.map(([mark, sign]) => share(lines, (line) => separates(line, mark, sign)));
  const most = Math.max(...shares);
  const tabs = share(lines, (line) => line.includes("\t"));
  if (tabs > 0 && (tabs * 2 >= most || most < 0.5)) return "\t";
  return most < 0.5 ? "" : (marks[shares.indexOf(most)]?.[0] ?? "");
}

/** Quizlet can put all the cards on one line, with a second mark between them. */
function withCardsApart(text: string): string {
  if (linesOf(text).length > 1) return text;
  const apart = [";", ...ownMarks(text)].map((mark) => text.split(mark).filter(isFilled));
  const cards = apart.find((parts) => {
    const separator = parts.length > 1 && guessSeparator(parts.join("\n"));
    return separator && parts.every((part) => isFilled(splitOnce(part, separator)[1]));
  });
  return cards?.join("\n") ?? text;
}

/** Cards are shuffled, so a list's own numbers or bullets mean nothing. "- 3 + 4" is arithmetic. */
function withoutListMarks(text: string): string {
  const numbers = linesOf(text).flatMap((line) => LIST_NUMBER.exec(line)?.slice(1).map(Number) ?? []);
  const counts = numbers.every((number, at) => at === 0 || number === 1 || number > (numbers[at - 1] ?? 0));
  const isNumbered = counts && numbers.length > 1 && numbers.length * 2 > linesOf(text).length;
  return text.replace(/^.+/gm, (line) => {
    const bare = line.replace(BULLET, "").replace(/\*\*(\p{L}[^*]*)\*\*/gu, "$1");
    return isNumbered ? bare.replace(LIST_NUMBER, "") : bare;
  });
}

/** Puts a tab where nothing but a question mark, brackets, a change of script or a line break parts every answer from its question. */
function withAnswersApart(text: string): string {
  const lines = linesOf(text).map((line) => line.trim());
  if (lines.length < 2 || text.includes("\t") || lines.some((line) => line.length > LONGEST_LINE)) return text;
  const asks = (line: string): boolean => /[?？؟]$/.test(line);
  const blocks = text
    .trim()
    .split(/\n\s*\n/)
    .map(linesOf);
  const hasSeparator = guessSeparator(text) !== "";
  const alternates =
    lines.length > 3 &&
    lines.every((line, at) => asks(line) === (at % 2 === 0)) &&
    lines.length % 2 === 0 &&
    share(lines, (line) => SENTENCE_END.test(line)) < 1;
  const isInTwos =
    blocks.length > 1 &&
    blocks.every((block) => block.length === 2 && !asks(block[1] ?? "") && !block[0]?.endsWith("."));
  if (alternates || (isInTwos && !hasSeparator))
    return text.replace(/^(.*\S.*)(\n\s*)(.+)/gm, (_, first, gap, second) => `${first}\t${second}${gap}`);
  if (hasSeparator) return text;
  const bracketed = lines.map((line) => IN_BRACKETS.exec(line)?.[2]);
  if (!bracketed.includes(undefined) && new Set(bracketed).size === lines.length) {
    return text.replace(/^.+/gm, (line) => line.trim().replace(IN_BRACKETS, "$1\t$2"));
  }
  const place = [QUESTION_END, SCRIPT_CHANGE].find((each) =>
    lines.every((line) => each.test(line) && !/[.?!)]$/.test(line)),
  );
  return place ? text.replace(/^.+/gm, (line) => line.trim().replace(place, "\t")) : text;
}

/** The text with one card on each line, and no more than the card. */
export function tidyList(text: string): string {
  return withAnswersApart(withoutListMarks(withCardsApart(text)));
}

/** A sheet's cells stay apart. In a typed list, only the first mark separates: "big, large, huge" has one answer. */
export function cutList(text: string, separator: string): Row[] {
  if (!SHEET_SEPARATORS.includes(separator)) {
    return (separator === "" ? typedRows(text, "") : rowsOf(text, "", { quotes: false })).map((row) => {
      const line = row.cells.join().trim();
      // A hand-typed list may change its mark from line to line.
      const marks = separator === "" || line.endsWith(":") ? [] : [separator, "=", ":", "-"];
      const mark = marks.find((each, at) =>
        at === 0 ? splitOnce(line, each)[1] : /\s[-–—=]\s|:\s/.test(line) && separates(line, each),
      );
      return { ...row, cells: mark === undefined ? [line] : splitOnce(line, mark) };
    });
  }
  const rows = typedRows(text, separator);
  const hasThird = ({ cells: [, second = "", third] }: Row): boolean =>
    third !== undefined && (!third.startsWith(" ") || second.startsWith(" "));
  if (
    !/[,;]/.test(separator) ||
    share(
      rows.filter(({ cells }) => cells.length > 1),
      hasThird,
    ) > 0.6
  )
    return rows;
  return rows.map((row) => {
    const [first = "", ...rest] = row.cells.slice(0, row.cells.findLastIndex(isFilled) + 1);
    return row.raw.includes(`${separator}"`) ? row : { ...row, cells: [first, rest.join(separator)] };
  });
}

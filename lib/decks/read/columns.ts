import { anyOf, columnsOf, isFilled, isRule, type Row, share, wordsIn } from "@/lib/files/table";
import { type Heading, headingsOf, headsTwoSides, type Kind } from "./headings";
import { choiceNamed, type DeckUse, placesIn, SENTENCE_END } from "./reading";

// The first guess at which row holds the headings, and what each column is for.

type Uses = (DeckUse | null)[];

const LATEST_HEADINGS = 40;
/** Further down a word list, "question, answer" is a card. */
const MOST_PAIRS_ABOVE = 3;

const WORD_CLASS = new RegExp(
  `^${anyOf(`noun verb adjective adverb pronoun preposition conjunction phrase n v adj adv prep m f nm nf nom verbe
    adjectif sustantivo verbo adjetivo nomen substantiv adjektiv`)}$`,
);
const SECTION = new RegExp(`^${anyOf("unit lesson chapter week level set unidad unité leçon lektion kapitel")}\\d+$`);

function width({ cells }: Row): number {
  return cells.filter(isFilled).length;
}

function placesOf(headings: readonly Heading[], ...kinds: (Kind | null)[]): number[] {
  return headings.flatMap(({ kind }, at) => (kinds.includes(kind) ? at : []));
}

/** The two columns that a word list's headings name as the sides of a card, as far as they do. */
function sidesOf(headings: readonly Heading[]): (number | undefined)[] {
  const front = placesOf(headings, "question")[0] ?? placesOf(headings, "term", "language")[0];
  const language = headings[front ?? -1]?.language;
  const backs = placesOf(headings, "meaning", "language", ...(language ? (["term"] as const) : []));
  return [front, backs.find((at) => at !== front && !(language && headings[at]?.language === language))];
}

function isHeadings(row: Row, pairsAbove: number, below: Row[]): boolean {
  if (below[0] && isRule(below[0]) && pairsAbove === 0) return true;
  const headings = headingsOf(row.cells);
  const count = (...kinds: Kind[]): number => placesOf(headings, ...kinds).length;
  const answers = count("right", "wrong", "choice");
  const asks = count("question", "term", "language") > 0;
  if (answers >= (asks ? 2 : 3) && count("question", "right") > 0) return true;
  if (pairsAbove > MOST_PAIRS_ABOVE) return false;
  if (asks && (count("right") > 0 || !sidesOf(headings).includes(undefined))) return true;
  // Weaker signs count only in the first row that is as wide as those below it.
  if (pairsAbove > 0 && width(row) < 3) return false;
  if (width(row) === 1) return count("question") === 1 && below.every((other) => width(other) === 1);
  if (width(row) === 2 && headsTwoSides(row.cells.filter(isFilled))) return true;
  if (pairsAbove === 0 && width(row) === 2 && count("question") === 1 && count("aside", "type") === 1) return true;
  if (row.cells.some((cell) => /^\s*\d|[?.!]\s*$/.test(cell) && cell.length > 4)) return false;
  const known = count("question", "right", "term", "meaning", "language");
  if (width(row) > 2 && known > 0 && known + count("aside") >= Math.max(2, width(row) / 2)) {
    // A word class, such as "noun", is a heading's word too. A heading isn't repeated below.
    return pairsAbove === 0 && !row.cells.some((cell, at) => at > 1 && WORD_CLASS.test(wordsIn(cell).join("")));
  }
  const isOverNumbers = (cells: string[], at: number): boolean =>
    cells.length > 2 && /^\D+$/.test(row.cells[at]?.trim() ?? "") && cells.every((cell) => /^\d+$/.test(cell));
  return pairsAbove === 0 && !row.cells.some((cell) => /\d/.test(cell)) && columnsOf(below).some(isOverNumbers);
}

export function findHeadings(rows: readonly Row[]): Row | undefined {
  let pairsAbove = 0;
  for (const [at, row] of rows.slice(0, LATEST_HEADINGS).entries()) {
    if (isHeadings(row, pairsAbove, rows.slice(at + 1, at + LATEST_HEADINGS))) return row;
    pairsAbove += Number(width(row) > 1);
  }
  return undefined;
}

/** Whether a cell is an example of the word in one of some other cells. */
function usesInSentence({ cells }: Row, at: number, others: readonly number[]): boolean {
  const words = wordsIn(cells[at] ?? "");
  return words.length > 2 && others.some((other) => words.includes(wordsIn(cells[other] ?? "").at(-1) ?? ""));
}

/** Of some columns, those that could be a side of a card: not row numbers, units, word classes, links or remarks. */
function likelySides(body: readonly Row[], among: readonly number[]): number[] {
  const columns = columnsOf(body);
  const isSentences = (at = -1): boolean => share(columns[at] ?? [], (cell) => SENTENCE_END.test(cell)) > 0.6;
  const all = (test: (cell: string, row: number) => unknown) => (at: number) => columns[at]?.every(test);
  let left = among.filter((at) => columns[at]?.length);
  const signs: ((at: number) => unknown)[] = [
    (at) =>
      at === left[0] &&
      all(
        (cell, row) =>
          Number.parseInt(cell, 10) === Number.parseInt(columns[at]?.[0] ?? "", 10) + row && /^\d+[.)]?$/.test(cell),
      )(at),
    all((cell) => /^https?:|\.(?:png|jpe?g|gif|mp3|wav)$|^[/[].+[/\]]$/i.test(cell)),
    all((cell) => SECTION.test(wordsIn(cell).join(""))),
    (at) => share(columns[at] ?? [], (cell) => WORD_CLASS.test(wordsIn(cell).join(""))) > 0.6,
    (at) => (columns[at]?.length ?? 0) * 2 <= body.length,
    (at) => new Set(columns[at]).size * 2 <= (columns[at]?.length ?? 0),
    (at) => left.indexOf(at) > 1 && share(body, (row) => usesInSentence(row, at, left.slice(0, 2))) >= 0.5,
    (at) => left.indexOf(at) > 1 && isSentences(at) && !isSentences(left[0]) && !isSentences(left[1]),
    (at) => all((cell) => /^\d+$/.test(cell))(at) && !isSentences(left[0]),
  ];
  for (const sign of signs) {
    const kept = left.filter((at) => !sign(at));
    if (kept.length >= Math.min(2, left.length)) left = kept;
  }
  return left;
}

/** Whether every row's cell in one column picks among its cells in some others. */
function isKey(body: readonly Row[], key: number, choices: readonly number[]): boolean {
  return body.every(({ cells }) => {
    const [given, texts] = [cells[key]?.trim() ?? "", choices.map((at) => cells[at]?.trim() ?? "")];
    return choiceNamed(given, texts) ?? placesIn(given)?.every((place) => texts[place]);
  });
}

/** Where the guess isn't a good one, no column is taken for the answer. */
function usesByContent(body: readonly Row[], uses: Uses): Uses {
  const filled = columnsOf(body).flatMap((cells, at) => (cells.length > 0 ? at : []));
  const sides = likelySides(body, filled);
  const [front = 0, back] = sides;
  const [key, ...choices] = filled.filter((at) => at > front).reverse();
  const asks = share(body, ({ cells }) => /[?？؟:]\s*$|__/.test(cells[front] ?? "")) >= 0.5;
  uses[front] = "question";
  if (key !== undefined && choices.length > (asks ? 1 : 2) && isKey(body, key, choices.reverse())) {
    for (const at of choices) uses[at] = "choice";
    uses[key] = "right";
  } else if (back !== undefined && sides.length === 2 && !(asks && choices.length > 1)) uses[back] = "right";
  return uses;
}

export function guessUses(rows: readonly Row[], headingRow: Row | undefined): Uses {
  const pairs = rows.filter((row) => width(row) > 1 && !isRule(row));
  const body = pairs.length > 0 ? pairs : rows;
  const uses: Uses = columnsOf([...rows, ...(headingRow ? [headingRow] : [])]).map(() => null);
  const headings = headingsOf(headingRow?.cells ?? []);
  if (placesOf(headings, null, "aside").length === headings.length) return usesByContent(body, uses);

  const [rights, choices] = [placesOf(headings, "right"), placesOf(headings, "choice")];
  const unknown = placesOf(headings, null).filter((at) => body.some(({ cells }) => /[^\d\s]/.test(cells[at] ?? "")));
  const [front = unknown[0] ?? placesOf(headings, "aside").at(-1), back] = sidesOf(headings);
  if (front !== undefined) uses[front] = "question";
  for (const at of placesOf(headings, "wrong")) uses[at] = "wrong";
  for (const at of rights) uses[at] = "right";
  // "Answer, Option 1, Option 2": where no answer is among the options, they are the wrong ones.
  const isApart = (row: Row): boolean =>
    rights.every(
      (key) =>
        /\p{L}{3}/u.test(row.cells[key] ?? "") &&
        !isKey([row], key, choices) &&
        !/^\S+(?:[ _]\w|\d)$|^\w[.)] /.test(row.cells[key] ?? ""),
    );
  const areWrong = choices.length > 1 && rights.length > 0 && body.length > 1 && body.every(isApart);
  for (const at of rights.length > 0 || choices.length > 1 ? choices : []) uses[at] = areWrong ? "wrong" : "choice";
  if (rights.length > 0 || choices.length > 1) return uses;

  const others = placesOf(headings, null, "term", "meaning", "language").filter(
    (at) => at !== front && columnsOf(body)[at]?.length,
  );
  const answer = back ?? (others.length === 1 ? others[0] : undefined);
  if (answer === undefined || front === undefined) return uses;
  // A language's name doesn't say which side it is, so the file's order does.
  const isReversed = answer < front && headings[front]?.kind === "language" && !headings[answer]?.kind;
  [uses[front], uses[answer]] = isReversed ? ["right", "question"] : ["question", "right"];
  return uses;
}

import { type Card, type Deck, type DeckSettings, kindOfCard } from "../deck";
import { formsOf, withBracketsClosed } from "./forms";
import { exactKey, looseKey, withToneMarks } from "./keys";
import { COMMA, type Context, mayBeEnglish, type Reading, readAnswer, thingCounted, withPlainMarks } from "./reading";
import { AND, isForeignArticle, OR, wordsOf } from "./words";

// Marks an answer as a fair teacher would. Start reading at `markAnswer`.

/** "accents" is a wrong answer that would be right but for its accents. */
export type Mark = "right" | "accents" | "wrong";

/**
 * Marking reads about this many characters of a card's answers and their forms. The answers past it count only as they
 * are written. No real card comes near it, but it bounds the time that a made-up one can take.
 */
const MOST_TEXT = 4000;
const COST_OF_A_FORM = 10;
const MOST_PIECES = 24;

type Expected = { written: string[]; readings: Reading[] };

function expectedOf(answers: string[], context: Context): Expected {
  const expected: Expected = { written: [], readings: [] };
  let spent = 0;
  const canAfford = (texts: string[]): boolean => {
    for (const text of texts) spent += COST_OF_A_FORM + text.normalize("NFKC").length;
    return spent <= MOST_TEXT;
  };
  for (const answer of answers) {
    if (!canAfford([answer])) break;
    expected.written.push(answer);
    const readings = readAnswer(answer, context);
    if (canAfford(readings.flatMap(({ items }) => items.flat()))) expected.readings.push(...readings);
  }
  return expected;
}

function withoutContractions(text: string): string {
  return text
    .replace(/\bcan't\b/gi, "cannot")
    .replace(/\bwon't\b/gi, "will not")
    .replace(/\b(do|does|did|is|are|was|were|has|have|had|could|would|should)n't\b/gi, "$1 not")
    .replace(/\b(he|she|it|that|there|what|where|who|how)'s\b(?! (?:got|been)\b)/gi, "$1 is")
    .replace(/\b(I|you|we|they|he|she|it)'(m|re|ve|ll)\b/gi, (_, who: string, verb: string) => {
      return `${who} ${{ m: "am", re: "are", ve: "have" }[verb.toLowerCase()] ?? "will"}`;
    });
}

/** Every key that a text may be known by. */
type Keys = (text: string) => string[];

function keysFor({ prompt }: Context, typed: string, ignoreAccents: boolean): Keys {
  // A card may be about contractions, and then its prompt holds the other form.
  const repeatsPrompt = looseKey(prompt, true).includes(looseKey(typed, true));
  return (text) => {
    const spellings = new Set([
      text,
      // The capital of Turkish "ı".
      text.replaceAll("I", "ı"),
      repeatsPrompt ? text : withoutContractions(text),
      ignoreAccents ? text.replace(/([äöü])/gi, "$1e") : text,
    ]);
    return [...spellings].map((spelling) => looseKey(spelling, ignoreAccents));
  };
}

/** What a pupil may have meant, beside what they typed. */
function meanings(typed: string, { prompt }: Context): string[] {
  const [, number = typed, thing] = /^(\d[\d.,]*) ?(\p{L}+)$/u.exec(typed) ?? [];
  return [
    ...new Set([
      typed,
      typed.replace(/(?<=\d)!$/, ""),
      typed.replace(/^(?:\+|0(?=\d$))/, ""),
      typed.replace(/,(?=[-\d])/g, ", "),
      /^\(.*\)$/.test(typed) ? typed.replaceAll(", ", ",") : typed,
      thing?.toLowerCase() === thingCounted(prompt) ? number : typed,
      withToneMarks(typed),
    ]),
  ];
}

const LEAD = /^(?:to|an?|the) (?=\p{L}{2})/iu;

function leadOf(text: string): string[] {
  return LEAD.exec(text.toLowerCase())?.slice(0, 1) ?? [];
}

/** The ways in which a pupil may have parted several answers. */
function waysToSplit(typed: string): string[][] {
  const pieces = typed.split(new RegExp(`${COMMA.source}|;|(?<!\\d ?)/|/(?! ?\\d)`, "u"));
  const unjoined = pieces.flatMap((piece) => ` ${piece}`.split(AND)).flatMap((piece) => ` ${piece}`.split(OR));
  const ways = [pieces, unjoined, unjoined.flatMap(wordsOf), typed.split(","), formsOf(withBracketsClosed(typed))];
  return ways
    .map((way) => way.map((piece) => piece.trim()).filter((piece) => piece !== ""))
    .filter((way) => way.length > 1 && way.length <= MOST_PIECES);
}

function fits(typed: string, expected: Expected, card: Card, context: Context, ignoreAccents: boolean): boolean {
  const keysOf = keysFor(context, typed, ignoreAccents);
  const keySet = (texts: string[]): Set<string> => new Set(texts.flatMap(keysOf));
  const rejected = keySet(card.reject ?? []);
  const known = new Map<string, string[]>();
  const keysOfTyped = (text: string): string[] => {
    const keys = known.get(text) ?? meanings(text, context).flatMap(keysOf);
    known.set(text, keys);
    return keys;
  };
  const isIn = (keys: Set<string>, text: string): boolean => keysOfTyped(text).some((key) => keys.has(key));

  const literal = (text: string): string => exactKey(withPlainMarks(text), ignoreAccents).toLowerCase();
  if (expected.written.some((answer) => literal(answer) === literal(typed))) return true;
  if (isIn(rejected, typed)) return false;

  const readings = expected.readings.map(({ items, needs }) => ({
    needs,
    items: items.map((forms) => ({ keys: keySet(forms), leads: forms.flatMap(leadOf) })),
  }));
  /** "The dog" counts for "dog", but "a dog" doesn't for "the dog", nor "to book" for "el libro". */
  const isItem = (text: string, { keys, leads }: { keys: Set<string>; leads: string[] }): boolean => {
    if (isIn(keys, text)) return true;
    const [lead] = leadOf(text);
    if (!lead || (leads.length > 0 && !leads.includes(lead)) || !mayBeEnglish(text, context)) return false;
    return !(lead === "to " && isForeignArticle(wordsOf(context.prompt)[0])) && isIn(keys, text.replace(LEAD, ""));
  };
  const accepted = keySet(card.accept ?? []);
  const alternatives = readings.flatMap(({ items, needs }) => (needs === 1 ? items : []));
  const isEnough = (text: string): boolean =>
    isIn(accepted, text) ||
    (!isIn(rejected, text) &&
      !isIn(rejected, text.replace(LEAD, "")) &&
      alternatives.some((item) => isItem(text, item)));
  if (isEnough(typed)) return true;

  // The whole answer with other punctuation. "Into" is still not "in, to".
  const size = (text: string): number => text.match(/[\p{L}\p{M}\p{N}]+/gu)?.length ?? 0;
  if (isIn(keySet(expected.written.filter((answer) => size(answer) === size(typed))), typed)) return true;

  const isList = (pieces: string[], { items, needs }: (typeof readings)[number]): boolean => {
    if (items.length < 2 || pieces.length > items.length) return false;
    const places = pieces.map((piece) => items.findIndex((item) => isItem(piece, item)));
    return !places.includes(-1) && new Set(places).size >= (needs === 1 ? items.length : needs);
  };
  // "1 2" is not two answers to a sum, nor "bye bye" two to "bye".
  const areAnswers = (pieces: string[]): boolean =>
    new Set(pieces).size === pieces.length && !/^[\d ,.]+$/.test(typed) && pieces.every(isEnough);
  return waysToSplit(typed).some((pieces) => areAnswers(pieces) || readings.some((list) => isList(pieces, list)));
}

/** `card` is one of the deck's. The answers of other cards with the same prompt count too. */
export function markAnswer(deck: Deck, card: Card, answer: string): Mark {
  // A choice must match to the letter, since "Polish" may stand beside "polish".
  if (kindOfCard(card) !== "typed") return card.right.includes(answer) ? "right" : "wrong";
  const twins = deck.cards.filter((other) => other !== card && other.prompt === card.prompt);
  const answers = [card, ...twins].flatMap(({ right }) => right);
  const plainly = (text: string): string => (deck.exact ? text : text.toLowerCase()).trim();
  if (answers.map(plainly).includes(plainly(answer))) return "right";
  const context = { prompt: card.prompt, language: deck.answerLanguage };
  const expected = expectedOf(answers, context);
  const typed = withPlainMarks(answer.normalize("NFC"));
  const isRight = (ignoreAccents: boolean): boolean => {
    if (!deck.exact) return typed !== "" && fits(typed, expected, card, context, ignoreAccents);
    const key = exactKey(answer, ignoreAccents);
    return [...expected.written, ...(card.accept ?? [])].some((text) => exactKey(text, ignoreAccents) === key);
  };
  if (isRight(deck.ignoreAccents)) return "right";
  const mayHaveAccents = /[^ -~]/.test([typed, ...expected.written, ...(card.accept ?? [])].join());
  return !deck.ignoreAccents && mayHaveAccents && isRight(true) ? "accents" : "wrong";
}

/** What marking makes of a typed card, before its corrections: the other forms that count, and any list's length. */
export function workedOut(
  { prompt, right }: Card,
  { exact, answerLanguage }: Pick<DeckSettings, "exact" | "answerLanguage">,
): { forms: string[]; needs: number } {
  if (exact) return { forms: [], needs: 1 };
  const { readings } = expectedOf(right, { prompt, language: answerLanguage });
  const written = right.map(withPlainMarks);
  const forms = readings
    .flatMap(({ items, needs }) => (needs === 1 ? items.flat() : []))
    // A form that keeps its note goes without saying.
    .filter((form) => !written.includes(form) && !right.includes(form) && !form.includes("("));
  return { forms: [...new Set(forms)], needs: Math.max(1, ...readings.map(({ needs }) => needs)) };
}

/** The card, changed so that `answer` is marked as its teacher says. */
export function corrected(deck: Deck, card: Card, answer: string, right: boolean): Card {
  const keyOf = (text: string): string => (deck.exact ? exactKey : looseKey)(text, deck.ignoreAccents);
  const others = (texts: string[] = []): string[] => texts.filter((text) => keyOf(text) !== keyOf(answer));
  const cleared = { ...card, accept: others(card.accept), reject: others(card.reject) };
  if ((markAnswer(deck, cleared, answer) === "right") === right) return cleared;
  const side = right ? "accept" : "reject";
  return { ...cleared, [side]: [...cleared[side], answer] };
}

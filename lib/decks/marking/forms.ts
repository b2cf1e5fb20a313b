import { isFeminineEnding, withEnding, withKnownEnding } from "./endings";
import { isFormula } from "./numbers";
import {
  isEnglishArticle,
  isFeminine,
  isForeignArticle,
  isObject,
  isPossessive,
  isPreposition,
  isSubject,
  oneOf,
  wordsOf,
} from "./words";

// The forms that one answer stands for: "el/la profesor(a)" is "el profesor" and "la profesora".

/** Each slash and bracket can double an answer's forms, so no step keeps more than this many. */
const MOST_FORMS = 24;
/** With more slashes and brackets than this, it is no entry of a word list. */
const MOST_MARKS = 12;

/** A pair of brackets, which may hold other pairs. */
const BRACKETED = /[([{](?:[^()[\]{}]|[([{][^()[\]{}]*[)\]}])*[)\]}]/g;

const SEPARATORS = " /,;|";
const FIRST_STAND_IN = 0xe000;

function hidden(text: string): string {
  return text.replace(/[ /,;|]/g, (mark) => String.fromCharCode(FIRST_STAND_IN + SEPARATORS.indexOf(mark)));
}

export function revealed(text: string): string {
  return text.replace(/[\uE000-\uE004]/g, (standIn) => SEPARATORS.charAt(standIn.charCodeAt(0) - FIRST_STAND_IN));
}

/** Swaps the separators inside brackets for stand-ins, and ties the brackets to their word, so that no split parts them. */
export function withBracketsClosed(text: string): string {
  return text
    .replace(BRACKETED, hidden)
    .replace(/(?<=[^ ,;/|]) (?=[([{])/g, hidden)
    .replace(/(?<=(?:^|[ /])[([{][^ ()[\]{}]{1,30}[)\]}]) /g, hidden);
}

function combinations(slots: string[][]): string[] {
  return slots.reduce(
    (texts, options) => texts.flatMap((text) => options.map((option) => `${text} ${option}`)).slice(0, MOST_FORMS),
    [""],
  );
}

const isUnit = oneOf(`km cm mm dm kg mg ml dl mol mmol kj kw kwh ft lb lbs hr min sec rev rad mb gb kb dx dy dt`);
const isMeasure = oneOf("miles metres meters kilometres kilometers feet litres liters grams beats");
const isShortWord = oneOf("a i à y o e é è u в у к с о и а я");
const isPronoun = (word: string | undefined): boolean => isSubject(word) || isObject(word);
const isArticle = (word: string | undefined): boolean => isEnglishArticle(word) || isForeignArticle(word);
const isDeterminer = (word: string | undefined): boolean => isArticle(word) || isPossessive(word);

/** A slash that is part of the answer, as in "1/2", "km/h" or "w/o". */
export function isOneThing(left: string, right: string): boolean {
  const sides = [left, right].map((side) => side.replace(BRACKETED, ""));
  const isWord = (side: string): boolean =>
    /\p{L}[\p{L}\p{M}']|[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/u.test(side);
  const unit = (side: string): boolean => isUnit(side.replace(/[\p{N}^]/gu, ""));
  if (
    sides.every(unit) ||
    (isMeasure(left) && /^(?:hour|minute|second|day|litre|liter|gallon|hr|min|sec)/.test(right))
  ) {
    return true;
  }
  if (sides.every(isWord)) return false;
  return (
    !sides.some(isWord) ||
    sides.some(unit) ||
    !sides.every((side) => isWord(side) || isShortWord(side) || /^\d+$/.test(side))
  );
}

/** Small words of one kind take each other's place, and the words around them stay: "he/she is". */
export function areOfOneKind(words: string[]): boolean {
  return new Set(words).size === words.length && [isPronoun, isDeterminer, isPreposition].some((is) => words.every(is));
}

/** What a word with slashes in it stands for, as far as the word itself shows. Other slashes are left in it. */
function optionsOf(word: string, feminine: boolean): string[] {
  const [first = "", ...others] = word.split("/");
  if (others.length === 0) return [word];
  const [, last = "", after = ""] = /^(.*?)([.!?,]*)$/.exec(others.pop() ?? "") ?? [];
  const rest = [...others, last];
  const pieces = [first, ...rest];
  const inflected = rest.map((piece) =>
    /^-./.test(piece) ? withEnding(first, piece.slice(1)) : withKnownEnding(first, piece),
  );
  const ended = (options: string[]): string[] => options.map((option) => option + after);
  if (inflected.every((form) => form !== null)) {
    const agrees = rest.length === 1 && isFeminineEnding(last.replace("-", ""));
    return ended(agrees ? (feminine ? inflected : [first]) : [first, ...inflected]);
  }
  if (areOfOneKind(pieces)) {
    const agrees = pieces.length === 2 && isFeminine(first) !== isFeminine(last);
    return ended(agrees ? pieces.filter((piece) => isFeminine(piece) === feminine) : pieces);
  }
  return [rest.some((piece, at) => isOneThing(pieces[at] ?? "", piece)) ? hidden(word) : word];
}

function phrasesOf(text: string): string[][] {
  return text.split("/").map(wordsOf);
}

/** Phrases that begin or end alike, such as "to go/to walk". */
function areParallel(phrases: string[][]): boolean {
  const alike = (at: number): boolean => new Set(phrases.map((words) => words.at(at)?.toLowerCase())).size === 1;
  return alike(0) || alike(-1);
}

/**
 * A slash parts whole phrases in "le chat/la chatte", and only two words in "I like/love it". Where nothing shows which,
 * as in "living room/lounge", both readings count.
 */
function acrossSlashes(text: string, agreeing: number | null): string[] {
  const phrases = phrasesOf(text);
  const [first = [], ...later] = phrases;
  if (later.length === 0) return [text];
  const asPhrases = phrases.map((words) => words.join(" "));
  const startsAnew = ([word, next]: string[]): boolean =>
    isSubject(word) || /^l'/.test(word ?? "") || (next !== undefined && (isDeterminer(word) || isPreposition(word)));
  const endsVerb = first.length > 1 && isPreposition(first.at(-1));
  if (areParallel(phrases) || later.some(startsAnew) || endsVerb) return asPhrases;
  const asWords = combinations(
    wordsOf(text).map((word) => {
      const options = word.split("/");
      return agreeing !== null && options.length === 2 ? options.slice(agreeing, agreeing + 1) : options;
    }),
  );
  const [opening] = first;
  const leadsOn =
    isSubject(opening) || isPossessive(opening) || isForeignArticle(opening) || /^good$/i.test(opening ?? "");
  const goesOn = later.some((words) => words.length > 3 || isDeterminer(words[1]) || isObject(words[1]));
  return (leadsOn && first.length > 1) || first.length > 2 || goesOn ? asWords : [...asPhrases, ...asWords];
}

function withoutSlashes(text: string, feminine: boolean): string[] {
  if (!text.includes("/") || text.includes("://") || (isFormula(text) && /[^\p{L}/]/u.test(text))) return [text];
  const phrases = phrasesOf(text);
  if (phrases.every((words) => words.length > 1) && areParallel(phrases))
    return phrases.map((words) => words.join(" "));
  const slots = wordsOf(text).map((word) => optionsOf(word, feminine));
  const [article = "", other] = wordsOf(text)[0]?.split("/") ?? [];
  const agreeing = isForeignArticle(article) && isFeminine(other) ? Number(feminine) : null;
  return combinations(slots).flatMap((one) => acrossSlashes(one, agreeing));
}

const goesInFront = oneOf("to se s' sich");

/** Most brackets after an answer hold a note. These hold the answer in another form, or a word that goes before it. */
function otherNames(answer: string, inside: string): string[] {
  if (isArticle(inside) || goesInFront(inside)) return [`${inside} ${answer}`];
  const initials = (text: string): string => text.replace(/\P{Lu}/gu, "");
  const isShortFor = (short: string, long: string): boolean =>
    /^\p{Lu}{2,}$/u.test(short) && long.includes(" ") && short === initials(long);
  const isKanaReading =
    /^\p{sc=Han}+\p{sc=Hira}*$/u.test(answer) &&
    /^(?!を|です$|ます$|から$|の$)\p{sc=Hira}{2,}(?<!する|します)$/u.test(inside) &&
    inside.endsWith(answer.replace(/^\p{sc=Han}+/u, ""));
  if (isShortFor(inside, answer) || isShortFor(answer, inside) || isKanaReading) return [inside];
  return /^(?:or|also|ou|oder|auch):? (.+)/.exec(inside)?.slice(1) ?? [];
}

/** What the text up to a pair of brackets can become. */
function pastBrackets(before: string, pair: string, after: string, feminine: boolean): string[] {
  const inside = pair.slice(1, -1).trim();
  const touches = /[\p{L}\p{M}\p{N})]$/u.test(before);
  const isNotation =
    inside === "" ||
    (isFormula(before + pair + after) && (touches || /^\S/.test(after) || /[-−+×*=,]/.test(inside))) ||
    (touches && /^\p{N}/u.test(after)) ||
    /\b(?:sin|cos|tan|log|ln|sqrt)$/.test(before) ||
    (/^[IVX]+$/.test(inside) && (touches || after !== ""));
  if (isNotation || (before + after).trim() === "") return [before + pair];
  if (before === "") return ["", ...inside.split(/ ?[/,] ?/)];

  const stem = before.trimEnd();
  const word = /[\p{L}\p{M}]*$/u.exec(stem.slice(-40))?.[0] ?? "";
  const endings = inside.split(/ ?[/,] ?/);
  const inflected = endings.map((ending) => {
    const isEnding = /^-\p{L}/u.test(ending) || (touches && /^[\p{Ll}\p{Lo}\p{M}]+$/u.test(ending));
    if (/^\p{L}/u.test(after)) return isEnding ? word + ending : null;
    return isEnding ? withEnding(word, ending.replace("-", "")) : withKnownEnding(word, ending);
  });
  const moved = after === "" ? otherNames(stem, inside) : [];
  if (word && inflected.every((form) => form !== null)) {
    const forms = inflected.map((form) => stem.slice(0, -word.length) + form);
    const agrees = endings.length === 1 && isFeminineEnding(inside.replace("-", ""));
    return [...(agrees ? (feminine ? forms : [stem]) : [stem, ...forms]), ...moved];
  }
  const kept = [inside, ...(endings.length > 1 ? endings : [])].map((option) => `${before}(${option})`);
  return [stem, ...kept, ...moved];
}

function withoutBrackets(text: string, feminine: boolean): string[] {
  let [forms, done] = [[""], 0];
  for (const { 0: pair, index } of text.matchAll(BRACKETED)) {
    const [between, after] = [text.slice(done, index), text.slice(index + pair.length)];
    forms = forms
      .flatMap((form) => pastBrackets((form + between).trimStart(), pair, after, feminine))
      .slice(0, MOST_FORMS);
    done = index + pair.length;
  }
  return forms.map((form) => form + text.slice(done));
}

/** A word's class or gender, as dictionaries put it: "n. 苹果", "maison nf", "warten auf + Akk.". */
const LABEL =
  /^(?:n|v|vt|vi|adj|adv|prep|pron|conj)\. ?(?=[^ .])|(?<=\p{L}{3}) (?:n[mf]|[mf]pl|(?:[mfnv]|pl|adj|adv)\.|ج\.? .+)$|(?<=\p{L}) \+ ?(?:akk|acc|dat|gen|inf|subj|abl)\p{L}*\.?$/iu;
const STAND_IN = /(?<=^| )(?:sb|sth|smb|smth|s\.o|s\.th|etw|jdn|jdm|jmdn|jmdm|qn|qc|qch|qqn|qqch|etc)\.?(?= |$)/g;

function withoutLabels(text: string): string[] {
  const spelt = text.replace(/\bsm?th\b\.?/g, "something");
  const people = ["somebody", "someone"].map((person) => spelt.replace(/\bsm?b\b\.?/g, person));
  const bare = text.replace(LABEL, "").replace(STAND_IN, "");
  return [text, bare, ...people, text.replace(/^(to \S+) some(?:one|body|thing)$/, "$1")];
}

/** Shorthand for both genders or both pronouns, written out with a slash or brackets. */
function spelledOut(text: string): string {
  return text
    .replace(/(?<=\p{L}{2})@(s?)(?![\p{L}\d])/gu, "o$1/a$1")
    .replace(/(?<=\p{L}{2})[·*:](in|innen|e|ne|le|se|ve|euse|rice|ère)(?:·(s))?(?!\p{L})/gu, "($1)$2")
    .replace(/\bs\/he\b/gi, "he/she")
    .replace(/^他\/她(?=[^/])(.+)/, "他$1/她$1");
}

/** Takes text from `withBracketsClosed`. */
export function formsOf(text: string): string[] {
  if ((text.match(/[/([{]/g)?.length ?? 0) > MOST_MARKS) return [revealed(text)];
  const forms = [false, true].flatMap((feminine) =>
    withoutSlashes(spelledOut(text), feminine)
      .slice(0, MOST_FORMS)
      .reduce<string[]>(
        (found, one) =>
          found.length < MOST_FORMS ? found.concat(withoutBrackets(revealed(one).trim(), feminine)) : found,
        [],
      ),
  );
  const tidy = (texts: string[]): string[] => [...new Set(texts.map((form) => wordsOf(form).join(" ")))];
  const all = tidy(tidy(forms).flatMap(withoutLabels)).filter((form) => /[\p{L}\p{N}\p{S}]/u.test(form));
  return all.length > 0 ? all.slice(0, 2 * MOST_FORMS) : [revealed(text)];
}

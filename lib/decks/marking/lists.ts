import { amountOf } from "./numbers";
import { AND, isSubject, OR, oneOf, wordsOf } from "./words";

// What the commas of an answer mean. They part alternatives in "big, large", the items of a list in "red, white and
// blue", and nothing at all in "Yes, please." The prompt often shows which.

const QUESTION = /[?？؟:]$|^(?:name|list|give|state|write|nombra|nomme|nenne|cite)\b/i;
const ASKS_FOR_ONE =
  /\b(?:name|give|state) (?:an?|one|any)\b|\bone of\b|\bexample\b|\bsynonym|\bmean(?:s|ings?)?\b|\b(?:nombra|nomme|nenne|cite)z? (?:un|ein)/i;
const ASKS_FOR_ALL =
  /^list\b.|\b(?:what|which|who) (?:are|were) the\b|\b(?:name|give|state) (?:all|both|the \w+s)\b|^(?:the |which |what )(?:\w+ )?\w{3,}[^su\W]s (?:of|in|on|are|do|does|make|form)\b|^(?:\w+ )?\w{2,}[^su\W]s (?:of|in) the\b|\b(?:cuáles son|quel(?:le)?s sont|quais são|quali sono|welche \p{L}+ (?:sind|hat))|哪些|\b(?:colou?rs (?:of|in|on)|(?:primary|flag) colou?rs|factors|roots)\b/iu;
const ASKS_FOR_ORDER =
  /\b(?:in order|order (?:of|the|these|from)|sequence|arrange|sort the|principal parts|(?:three|3|verb) forms|forms of|conjugate|past participle|superlative|reihenfolge|ordena|en orden|dans l'ordre)\b/i;
const PLURAL = /^(?:what|which|name|give|state)\b.* (?!does)[a-z]{3,}[^sui\W]s\b/i;
const ASKS_FOR_PLACE = /^(?:where|wo|où|¿?dónde|onde) |\b(?:capital|city) /i;

const COUNTS = [
  "two dos deux zwei dois duas два две दो",
  "three tres trois drei três tre три तीन",
  "four cuatro quatre vier quatro quattro четыре चार",
  "five cinco cinq fünf cinque пять पाँच",
  "six seis sechs шесть",
  "seven siete sept sieben sete семь",
].map((list, at) => oneOf(`${list} ${at + 2}`));

/** How many things the prompt asks for, as in "Name two gases". */
function countAskedFor(prompt: string, most: number): number | null {
  const words = wordsOf(prompt);
  if (words.length < 3) return null;
  const count = COUNTS.findIndex((isCount) => words.slice(0, -1).some(isCount)) + 2;
  return count >= 2 && (count === most || (count < most && QUESTION.test(prompt))) ? count : null;
}

/** Words that are set off by a comma in a sentence. Two from one group are alternatives. */
const ASIDES = [
  "yes yeah yep ok okay sure certainly oui sí si ja sim да हाँ जी_हाँ نعم はい ええ 是 是的 对",
  "no nope not none non nein não нет नहीं لا いいえ 不 不是",
  `hello hi hey goodbye bye good_morning good_day good_afternoon good_evening good_night see_you bonjour salut bonsoir
    au_revoir hola adiós buenos_días hallo guten_tag guten_morgen tschüss olá oi ciao привет здравствуйте नमस्ते مرحبا 你好 您好 こんにちは`,
  `thanks thank_you thank_you_very_much thanks_a_lot many_thanks cheers merci merci_beaucoup gracias muchas_gracias danke
    vielen_dank danke_schön obrigado obrigada grazie спасибо धन्यवाद शुक्रिया شكرا شكراً 谢谢 ありがとう`,
  `please you're_welcome here_you_are go_ahead s'il_vous_plaît s'il_te_plaît por_favor bitte per_favore пожалуйста कृपया من_فضلك`,
  "sorry i'm_sorry excuse_me pardon pardon_me perdón lo_siento désolé excusez-moi entschuldigung извините 对不起 すみません",
  "sir madam teacher everyone class how_are_you monsieur madame señor señora and_you et_toi et_vous y_tú und_dir und_du",
].map(oneOf);
const FIRST_CLOSING_ASIDE = 3;

const isHowOneIs = oneOf("fine good well great bien gut bem bene хорошо ठीक بخير 很好");
const isLink = oneOf(`but because although which who mais parce pero porque aber sondern weil dass ob mas perché но что
  потому чтобы который लेकिन क्योंकि لكن لأن`);
const isCondition = oneOf("if when si quand cuando wenn als quando если когда अगर जब إذا");
const isSaying = oneOf(`now_and_then now_and_again back_and_forth to_and_fro and_so_on over_and_over again_and_again
  more_and_more by_and_large ab_und_zu hin_und_wieder il_y_a de_vez_en_cuando more_or_less sooner_or_later
  más_o_menos plus_ou_moins mehr_oder_weniger mais_ou_menos più_o_meno tôt_ou_tard früher_oder_später either_or
  whether_or_not`);

const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/gu;

/** In words. Chinese and Japanese have about two signs to a word. */
function lengthOf(text: string): number {
  return Math.max(wordsOf(text).length, Math.ceil((text.match(UNSPACED)?.length ?? 0) / 2));
}

function isClause(text: string): boolean {
  const [first, second] = wordsOf(text);
  return (isSubject(first) && second !== undefined) || /^[我你他她私].{2}|.(?:です|でした|ください)か?$/.test(text);
}

const ENDS_SENTENCE = /(?<!\.|\b(?:etc|sb|sth|etw|[a-z]))\.$|[!?。！？؟।]$/;

/** Whether `items`, which commas part, are one sentence. */
export function isSentence(items: string[], prompt: string): boolean {
  const [first = "", ...later] = items;
  const last = later.at(-1) ?? "";
  const lengths = items.map(lengthOf);
  const openings = items.map((item) => wordsOf(item)[0]?.toLowerCase());
  if (ENDS_SENTENCE.test(first) || (openings[0] === "to" && !/^To .*[.!?]$/.test(items.join()))) return false;

  const asides = items.map((item) => ASIDES.findIndex((isAside) => isAside(item)));
  const [opening = -1, closing = -1] = [asides[0], asides.at(-1)];
  if (opening >= 0 && asides.every((aside) => aside === opening)) return false;
  const isStopped = ENDS_SENTENCE.test(last);
  const likePrompt = prompt.split(/[,，、،]/).length === items.length;
  const hasLongPrompt = lengthOf(prompt) > 2;
  if (opening >= 0 && (likePrompt || isStopped || (later.some(isClause) && (opening < 3 || hasLongPrompt))))
    return true;
  const follows = likePrompt || lengthOf(first) > 1 || isHowOneIs(first) || (opening >= 0 && opening < 3);
  if ((closing >= FIRST_CLOSING_ASIDE && follows) || (opening >= 0 && /^(?:Mrs?|Ms|Miss)\.? \p{Lu}/u.test(last)))
    return true;

  const longest = Math.max(...lengths);
  const beginAlike = new Set(openings).size === 1;
  if (beginAlike && longest <= 2 && !isSubject(openings[0])) return false;
  if (isStopped && longest > 1 && (!/^\p{Ll}/u.test(first) || likePrompt || longest > 3)) return true;
  if (isStopped && likePrompt) return true;
  if (later.some((item, at) => isLink(openings[at + 1]) && lengthOf(item) > 2 && !isLink(openings[0]))) return true;
  if (likePrompt && hasLongPrompt && (items.some(isClause) || ENDS_SENTENCE.test(prompt))) return true;
  if (beginAlike || /^to /i.test(prompt)) return false;
  if (likePrompt && prompt.split(", ").some(isClause)) return true;
  if (isCondition(openings[0]) && lengthOf(first) > 2) return true;
  if (likePrompt && longest > 2 && Math.min(...lengths) > 1 && lengthOf(prompt) > 3) return true;
  if (items.some(isClause) && longest > 2 && lengthOf(prompt) > 3) return true;
  // A definition, unless it only explains a word that stands before it.
  return lengthOf(first) > 5 || (longest > 4 && lengthOf(first) > 1 && items.join(" ").split(" ").length > 8);
}

const isPastTense =
  oneOf(`was/were was went ate drank sang swam ran began came became saw did gave took wrote spoke broke
  chose drove flew knew grew threw drew wore fell forgot got rode rang stole woke hid bit blew froze shook`);

/** The principal parts of a verb: "swim, swam, swum", "buy, bought, bought" or "gehen, ging, ist gegangen". */
export function areVerbForms(items: string[]): boolean {
  const [past, participle = ""] = items.slice(-2);
  if (items.length > 2 && (past === participle || isPastTense(past) || /^(?:ist|hat) \p{L}+$/u.test(participle)))
    return true;
  return items.length === 2 && isPastTense(past) && /^[a-z]+(?:n|ne|ung|unk|um|ome)$/.test(participle);
}

/** Whether the order of a list is part of the answer. */
export function isOrdered(items: string[], prompt: string): boolean {
  if (ASKS_FOR_ORDER.test(prompt) || areVerbForms(items)) return true;
  const numbers = items.filter((item) => /\p{N}/u.test(item) && !/\p{L}\p{N}/u.test(item));
  const areSolutions =
    items.every((item) => item.includes("=")) || /\b(?:factors|roots|solve|solutions|primes?)\b/i.test(prompt);
  return numbers.length > 1 && !areSolutions && !areEqual(items);
}

function areEqual(items: string[]): boolean {
  const amounts = items.map(amountOf).filter((amount) => !Number.isNaN(amount));
  return amounts.length > 1 && new Set(amounts).size === 1;
}

/** "Paris, France": the town is an answer, and its country isn't. */
export function isAddress(items: string[], prompt: string): boolean {
  const named = items.length === 2 && items.every((item) => /^\p{Lu}/u.test(item));
  return named && (ASKS_FOR_PLACE.test(prompt) || /^(?:D\.?C|Jr|Sr|Inc)\.?$/.test(items[1] ?? ""));
}

/** Splits a last "and" or "or" off, and says how many of the items have to be given. */
export function listOf(given: string[], prompt: string): { items: string[]; needs: number } {
  const [earlier, last = ""] = [given.slice(0, -1), given.at(-1)];
  const isQuestion = QUESTION.test(prompt) && lengthOf(prompt) > 2;
  const splitAt = (word: RegExp): string[] | null => {
    const pieces = ` ${last}`.split(word).map((piece) => piece.trim());
    const isPlain =
      pieces.length === 2 && pieces[1] !== "" && pieces.every((piece) => lengthOf(piece) <= 3 && !isClause(piece));
    if (!isPlain || isSaying(last) || earlier.some((item) => word.test(item))) return null;
    // In "和平" and "en casa" it is no "and".
    const opensLast = pieces[0] === "" && (earlier.length < 2 || !last.includes(" "));
    return opensLast ? null : [...earlier, ...pieces.filter((piece) => piece !== "")];
  };

  // With no comma, "treinta y uno" is no list, unless a question asks for one.
  const hasNumbers = /\p{N}|\b(?:hundred|thousand|half|quarter)\b/u.test(last);
  const joined =
    earlier.length > 0 || (isQuestion && !hasNumbers && !AND.test(prompt.replace(/ (?:e|en) /g, " ")))
      ? splitAt(AND)
      : null;
  const offered = OR.test(prompt) || /[?？؟]$/.test(last) ? null : splitAt(OR);
  const items = joined ?? offered ?? given;
  const count = countAskedFor(prompt, items.length);
  if (count !== null) return { items, needs: count };
  if (isQuestion && ASKS_FOR_ONE.test(prompt)) return { items, needs: 1 };
  const hasSeveralNumbers =
    items.filter((item) => /^(?:\p{L} ?= ?)?[-−]?\p{N}/u.test(item)).length > 1 && !areEqual(items);
  const asksForSeveral = ASKS_FOR_ALL.test(prompt) || (items.length > 2 && isQuestion && PLURAL.test(prompt));
  const areLetters = items.length > 2 && items.every((item) => /^[a-z]$/i.test(item));
  const isWhole =
    areLetters ||
    joined !== null ||
    (hasSeveralNumbers && (!offered || /=|\bsolve\b/i.test(prompt + last))) ||
    (!offered && asksForSeveral);
  return { items, needs: isWhole ? items.length : 1 };
}

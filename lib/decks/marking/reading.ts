import { withEnding, withKnownEnding } from "./endings";
import { areOfOneKind, formsOf, isOneThing, revealed, withBracketsClosed } from "./forms";
import { areVerbForms, isAddress, isOrdered, isSentence, listOf } from "./lists";
import { isEnglishArticle, isForeignArticle, isObject, isPossessive, oneOf, wordsOf } from "./words";

// Reads an answer as its teacher meant it: which items it has, the forms of each, and how many have to be given.

/** Alternatives need one of their items, and a list needs more. A sentence is a single item. */
export type Reading = { items: string[][]; needs: number };

/** `language` is the answer's, if the deck says. */
export type Context = { prompt: string; language: string | null };

// biome-ignore format: a table
const PLAIN_MARKS: Record<string, string> = {
  "（": "(", "）": ")", "［": "[", "］": "]", "【": "[", "】": "]", "〔": "[", "〕": "]", "｛": "{", "｝": "}",
  "／": "/", "；": ";", "؛": ";", "，": ", ", "、": ", ", "،": ", ", "’": "'", "–": "-", "‑": "-", "｜": "|",
};

/** Gives the brackets and separators of every script their plain forms. */
export function withPlainMarks(text: string): string {
  const plain = text.replace(/[^ -~]/g, (mark) => PLAIN_MARKS[mark] ?? mark);
  // The Japanese middle dot also parts the words of a foreign name.
  const parted = plain.replace(/(?<=[\p{sc=Han}\p{sc=Hira}])・(?=[\p{sc=Han}\p{sc=Hira}])/gu, ", ");
  return wordsOf(parted.replace(/[\s\uE000-\uE004]/g, " ")).join(" ");
}

function splitBy(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((piece) => piece.trim())
    .filter((piece) => piece !== "");
}

/** A comma between digits belongs to a number. */
export const COMMA = /(?<!\p{Nd}),|,(?!\p{Nd})/u;

/** A slash with a space beside it parts whole answers, except in "he / she is", "amigo / a" and "km / h". */
function withSlashesSorted(text: string): string {
  return text.replace(
    /(?<=([^ /]+))(?: \/ ?|\/ )(?=([^ /]+)(\/?))/g,
    (_, left: string, right: string, more: string) => {
      const isEnding = /^-\p{L}/u.test(right) || withKnownEnding(left, right) !== null;
      const areNumbers =
        /[\p{N}%]$/u.test(left) &&
        /^\.?\p{N}/u.test(right) &&
        (more !== "" || /[^\d]/.test(left + right) || /\d\/\d/.test(text));
      return !areNumbers && (isEnding || areOfOneKind([left, right]) || isOneThing(left, right)) ? "/" : ";";
    },
  );
}

const isLabel = oneOf("m f n nt pl sg mpl fpl nm nf adj adv etc usw");
const REMARK = /^(?:e\.g\.|lit\.|literally:|z\. ?B\.|(?:pl|fem|f)[.:] )/i;

/** The forms of each item. An ending, an article or a label belongs to the item before it: "der Hund, -e". */
function itemsOf(pieces: string[]): string[][] {
  const items: string[][] = [];
  for (const piece of pieces) {
    const item = items.at(-1);
    const head = item?.[0] ?? "";
    const [lead, word = ""] = [wordsOf(head).slice(0, -1), wordsOf(head).at(-1)];
    const isEnding = /^[-¨"]+(?:\p{L}{0,5}|\p{L}+\/.*)$/u.test(piece) && /^[^-]\p{L}/u.test(head);
    const inflected = isEnding ? withEnding(word, piece.replace(/^[-¨"]+/, "")) : withKnownEnding(word, piece);
    if (!item || head.length < 3) items.push(formsOf(piece));
    // With an article, the other form would need another article.
    else if (inflected !== null)
      item.push(...(isForeignArticle(lead[0]) || /[¨"/]/.test(piece) ? [] : [[...lead, inflected].join(" ")]));
    else if (/^(?:der|die|das)$/.test(piece) && /^\p{Lu}\p{L}{3}/u.test(head)) item.push(`${piece} ${head}`);
    else if (!isLabel(piece) && !REMARK.test(piece)) items.push(formsOf(piece));
  }
  return items;
}

function readSense(text: string, prompt: string): Reading {
  const pieces = splitBy(text, /^\d+(?:,\d{1,2}){2,}$/.test(text) && !/,\d{3}/.test(text) ? /,/ : COMMA);
  // Notes in brackets say nothing about what the commas mean.
  const bare = pieces.map((piece) => piece.replace(/\uE000?[([][^)\]]*[)\]]\uE000?/g, "") || piece);
  if (isAddress(bare, prompt)) return { items: [[...formsOf(text), ...formsOf(pieces[0] ?? "")]], needs: 1 };
  const { items, needs } = listOf(pieces, prompt);
  const isList = needs > 1 && items.every((item) => wordsOf(item).length <= 3) && !/[!?？！]$/.test(text);
  const isWhole =
    items.length < 2 || isOrdered(items, prompt) || (!isList && pieces.length > 1 && isSentence(bare, prompt));
  if (isWhole) {
    const unjoined = items.length > pieces.length && isList ? [revealed(items.join(", "))] : [];
    // "To go" asks for the verb, and its other forms are there to be learnt with it.
    const verb = /^to /i.test(prompt) && !/^to /i.test(text) && areVerbForms(items) ? formsOf(items[0] ?? "") : [];
    return { items: [[...formsOf(text), ...unjoined, ...verb]], needs: 1 };
  }
  const read = itemsOf(items);
  return { items: read, needs: Math.min(needs, read.length) };
}

const isForeignAfterA =
  oneOf(`la las los le l' casa veces menudo pie partir pesar través tiempo causa lo mí ti qué dónde
  der den dem die das`);
const isVerb = oneOf("is are was were has have");

/** "A casa" and "an der Ecke" begin with no English article. Without a language, an English prompt shows as much. */
export function mayBeEnglish(text: string, { prompt, language }: Context): boolean {
  if (language !== null) return language.startsWith("en");
  const translatesEnglish = /^(?:the|to|at) [^ ]+(?: [^ ]+)?$/i.test(prompt) && !prompt.endsWith("?");
  return !translatesEnglish && !/(?![a-zé])\p{L}/iu.test(text) && !isForeignAfterA(wordsOf(text)[1]);
}

function withoutEnglishLead(form: string, context: Context): string[] {
  const [lead = "", ...rest] = wordsOf(form);
  const [next = ""] = rest;
  if (!/^[\p{L}\d]{2}/u.test(next) && !/^\p{L}-/u.test(next)) return [];
  const isSentence = rest.slice(1).some(isVerb) && /^\p{Lu}/u.test(lead);
  const isOptional = /^to$/i.test(lead)
    ? !isEnglishArticle(next) && !isObject(next) && !isPossessive(next) && (context.language ?? "en").startsWith("en")
    : /^the$/i.test(lead) ||
      (isEnglishArticle(lead) && mayBeEnglish(form, context) && !/^A (?:major|minor)$/.test(form));
  return isOptional && !isSentence ? [rest.join(" ")] : [];
}

/** What a question counts, as in "How many legs…?", need not be said again. */
export function thingCounted(prompt: string): string | undefined {
  return /(?:how many|cuánt[oa]s|combien de|wie viele|quant[oa]s) (\p{L}+)/iu.exec(prompt)?.[1]?.toLowerCase();
}

function shorterForms(form: string, context: Context): string[] {
  const [, number, thing] = /^(\d[\d.,]*) (\p{L}+)$/u.exec(form) ?? [];
  if (number) return thing?.toLowerCase() === thingCounted(context.prompt) ? [number] : [];
  const [, value] = /^(?:\+|([a-z]) ?= ?)(-?[\d.,/]+)$/.exec(form)?.slice(1) ?? [];
  const isSolution = form.startsWith("+") || /\b(?:solve|find)\b|=/i.test(context.prompt);
  return value && isSolution ? [value] : withoutEnglishLead(form, context);
}

/** One reading for each sense. Semicolons, spaced slashes and numbers ("1. bank 2. bench") part senses. */
export function readAnswer(answer: string, context: Context): Reading[] {
  const prompt = withPlainMarks(context.prompt);
  const closed = withBracketsClosed(withPlainMarks(answer));
  const numbered = /^1[.)] ?\p{L}.* 2[.)] ?\p{L}/u.test(closed)
    ? closed.replace(/(?:^| )\d[.)] ?(?=\p{L})/gu, ";")
    : closed;
  const isFormula = /\bformula|\bequation|=$/i.test(prompt);
  if (isFormula && closed.includes("/")) return [{ items: [[answer]], needs: 1 }];
  const senses = splitBy(withSlashesSorted(numbered), /;|(?<=\p{L}[!?。！？؟])\/|(?<=[\p{L}\p{M}]{2} ?)\|(?= ?\p{L})/u);
  const isProse =
    /^[^;]*(?: [^ ;]+){2}[^.!?]; \p{Ll}.*[.!?]$/u.test(closed) && /^\p{Lu}/u.test(closed) && !/^To /.test(closed);
  const isList =
    senses.length > 1 &&
    !senses.some((sense) => COMMA.test(sense)) &&
    (listOf(senses, prompt).needs > 1 || isOrdered(senses, prompt)) &&
    closed.includes(";");
  const texts = isProse ? [closed] : isList ? [senses.join(", ")] : senses;
  return texts.map((text) => {
    const { items, needs } = isProse ? { items: [formsOf(text)], needs: 1 } : readSense(text, prompt);
    return { needs, items: items.map((forms) => [...forms, ...forms.flatMap((form) => shorterForms(form, context))]) };
  });
}

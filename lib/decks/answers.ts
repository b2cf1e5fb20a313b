import { type Random, shuffled } from "@/lib/odds/random";
import { type Card, type Deck, kindOfCard } from "./deck";

const DIGIT = /\p{Nd}/u;

/** Latin and Greek accents, and the vowel points of Hebrew and Arabic. The marks of Indic scripts are letters. */
const ACCENTS = /(?<=[\p{sc=Latin}\p{sc=Greek}])\p{Mn}+|(?<=е)\u0308|[\u0591-\u05C7\u064B-\u065F\u0670]/gu;

/** Letters whose accent Unicode doesn't take apart. */
const PLAIN_LETTERS: Record<string, string> = { ø: "o", ł: "l", đ: "d", œ: "oe", æ: "ae" };

/** Unicode keeps each script's digits in order from zero, in unbroken rows of ten. */
function westernDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** What is left of an answer once everything that doesn't matter is gone. */
export function essenceOf(answer: string, { ignoreAccents }: Pick<Deck, "ignoreAccents">): string {
  const plain = answer
    .replace(/[‘’ʼ´`]/g, "'")
    .normalize("NFKC")
    .replace(/(?![0-9])\p{Nd}/gu, westernDigit)
    // By way of capitals, so that "ß" meets "SS" and "ς" meets "Σ". Turkish "İ" comes back with a spare dot.
    .toUpperCase()
    .toLowerCase()
    .replaceAll("i\u0307", "i")
    .replace(/[\p{Pd}\u2212]/gu, "-")
    .replace(/[“”„«»]/g, '"')
    .replaceAll("\u2044", "/")
    .replaceAll("\u066B", ".")
    // The space in "1 1/2" is the only one that means something.
    .replace(/(?<=\d)\s+(?=\d+\s*\/)/g, "+")
    .replace(/[\s\p{Cf}\u0640]/gu, "");
  if (!ignoreAccents) return plain.normalize("NFC");
  return plain
    .normalize("NFD")
    .replace(ACCENTS, "")
    .replace(/[øłđœæ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFC");
}

/** A choice must match to the letter, since "Polish" may stand beside "polish". An open prompt has no right answer. */
export function isRightAnswer(card: Card, answer: string, deck: Pick<Deck, "ignoreAccents">): boolean {
  if (kindOfCard(card) === "choice") return card.right.includes(answer);
  const given = essenceOf(answer, deck);
  return card.right.some((right) => essenceOf(right, deck) === given);
}

/** A card's choices in an order that gives nothing away. None, unless it is multiple choice. */
export function choicesOf(card: Card, random: Random): string[] {
  return kindOfCard(card) === "choice" ? shuffled([...card.right, ...card.wrong], random) : [];
}

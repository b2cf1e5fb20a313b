import { isFormula, plainNumbers, typableNumbers } from "./numbers";

// Two answers are the same when they have the same key: what is left once everything that doesn't matter is gone.

/** Ligatures, and letters that Romanian, Persian and Arabic keyboards each have only one form of. */
// biome-ignore format: a table
const SAME_LETTERS: Record<string, string> = {
  œ: "oe", Œ: "Oe", æ: "ae", Æ: "Ae", ș: "ş", Ș: "Ş", ț: "ţ", Ț: "Ţ",
  ک: "ك", ی: "ي",
};

/** Evens out what depends on the keyboard: the style of quotation marks, dashes, digits and spaces, and ligatures. */
function typable(text: string): string {
  return typableNumbers(text.replace(/[‘’‚‛ʼʻʹ´`′׳]/g, "'"))
    .normalize("NFKC")
    .replace(/[\p{Cf}\p{Variation_Selector}\u0640]/gu, "")
    .replace(/(?!〜)[\p{Pd}\u2212]/gu, "-")
    .replace(/[“”„«»״]/g, '"')
    .replace(/[⁄∕]/g, "/")
    .replace(/[œŒæÆșȘțȚکی]/g, (letter) => SAME_LETTERS[letter] ?? letter)
    .replace(/\s+/g, " ")
    .trim();
}

/** Letters whose accent Unicode doesn't take apart, and Arabic letters that are often written for one another. */
// biome-ignore format: a table
const PLAIN_LETTERS: Record<string, string> = {
  ø: "o", Ø: "O", ł: "l", Ł: "L", đ: "d", Đ: "D", ħ: "h", ı: "i",
  ى: "ي", ٱ: "ا", ة: "ه", ۃ: "ه", ہ: "ه", ە: "ه",
};

const ACCENTS = new RegExp(
  [
    /(?<=[\p{sc=Latin}\p{sc=Greek}])\p{Mn}+/u,
    // Stress marks, and the dots of ё. The marks of й and ї make other letters.
    /(?<=[аеиоуыэюяіє]\u0308?)[\u0300\u0301]|(?<=е)\u0308/u,
    // The vowel points of Hebrew and Arabic, and a hamza that sits on a letter.
    /[\u0591-\u05C7]|[\u064B-\u065F]|\u0670/u,
    // Hindi's nasal signs, the half letters that stand for them, and the dot below. Its vowel signs are letters.
    /\u0901|\u0902|\u093C|[ङञणन]\u094D(?=[क-घच-झट-ढत-ध])|म\u094D(?=[प-भ])/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "giu",
);

function withoutAccents(text: string): string {
  return text
    .normalize("NFD")
    .replace(ACCENTS, "")
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFC");
}

/** Keeps capitals and punctuation. */
export function exactKey(text: string, ignoreAccents: boolean): string {
  const key = typable(text).replace(/ (?=[!?:;])/g, "");
  return ignoreAccents ? withoutAccents(key) : key;
}

const PUNCTUATION = /[\p{Terminal_Punctuation}"¿¡「」『』《》〈〉‹›・·~〜_՞՜]/gu;
const BRACKETS = /[()[\]{}【】〔〕]/g;

/** A dash joins words, or marks an ending such as "-ing". Beside a number or a lone letter it may be a minus. */
const HYPHEN = /(?<=\p{L}\p{M}* ?)-(?= ?\p{L})|(?<=[\p{L}\p{M}]{3})-|(?<!\d ?)-(?= ?[\p{L}\p{M}]{2})/gu;

function withoutPunctuation(text: string): string {
  const bare = text.replace(/^'(.+)'(?=[.!?]?$)/, "$1");
  const words = isFormula(bare)
    ? bare.replace(/^\(([^()]*)\)$/, "$1").replace(/(?<=[a-z]) ?: ?(?=[a-z])/g, "∶")
    : bare.replace(HYPHEN, "").replace(BRACKETS, " ").replaceAll(" & ", " and ");
  return (
    words
      // Between digits, a point, a colon and even a space mean something.
      .replace(/(?<=\d)[.:_](?=\d)/g, (mark) => ({ ".": "∙", ":": "∶" })[mark] ?? "↓")
      .replace(PUNCTUATION, " ")
      .replace(/(?<=\d) +(?=\d)/g, "|")
  );
}

/** Without capitals, spaces or a sentence's punctuation. An apostrophe stays, since "its" is not "it's". */
export function looseKey(text: string, ignoreAccents: boolean): string {
  const lower = typable(text).toLowerCase().replaceAll("ß", "ss").replaceAll("ς", "σ").replaceAll("i\u0307", "i");
  // An answer may be nothing but punctuation, or a factorial.
  const bare = /^[\dn]+!$/.test(lower) ? lower : withoutPunctuation(plainNumbers(lower));
  const key = bare.replaceAll(" ", "") || lower;
  return ignoreAccents ? withoutAccents(key) : key;
}

const TONES = ["\u0304", "\u0301", "\u030C", "\u0300"];

/** "ni3 hao3" as "nǐ hǎo". */
export function withToneMarks(text: string): string {
  return text.replace(/([aeiouüv]{1,3})(ng|n|r|)([1-5])(?!\d)/gi, (_, written: string, end: string, tone: string) => {
    const vowels = written.replace("v", "ü");
    const open = vowels.search(/[aeo]/i);
    const after = open < 0 ? vowels.length : open + 1;
    return vowels.slice(0, after) + (TONES[Number(tone) - 1] ?? "") + vowels.slice(after) + end;
  });
}

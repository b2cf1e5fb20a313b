import { plainDigits } from "@/lib/i18n/text";

/** No vowels, so no words. Of each pair that looks alike (0 O, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V) at most one is here. */
export const CODE_CHARACTERS = "CDFHJKMNPQRTVWXY2346789";

/** 3.4 billion codes. */
export const CODE_LENGTH = 7;

/** A pupil's private code lasts for months and is nobody else's to use, so it is one of 41 million million. */
export const HOME_CODE_LENGTH = 10;

const MISTAKEN_FOR: Record<string, string> = { Z: "2", G: "6", B: "8", U: "V" };

/** The code that was meant, whatever the case, spacing or script of its digits. Null if it can't be one. */
export function parseCode(typed: string, length = CODE_LENGTH): string | null {
  const plain = plainDigits(typed.slice(0, 40).normalize("NFKC")).toUpperCase();
  const characters = [...plain.replace(/[^\p{L}\p{N}]/gu, "")].map((character) => MISTAKEN_FOR[character] ?? character);
  const fits = characters.length === length && characters.every((character) => CODE_CHARACTERS.includes(character));
  return fits ? characters.join("") : null;
}

/** In parts of three or four, which are easier to copy from a wall. */
export function spaceCode(code: string): string {
  return code.replace(/.{3}(?=.{4})/g, "$& ");
}

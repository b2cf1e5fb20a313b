import { randomInt } from "node:crypto";
import { hashSecret } from "@/lib/server/platform/secrets";

// Crockford's base 32, which leaves out the letters that are mistaken for digits.
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

/** A secret to be copied by hand, with 20 bits in each group of four characters. */
export function makeCode(groups: number): string {
  const group = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
  return Array.from({ length: groups }, group).join("-");
}

/** The same however the code was copied: in capitals, with spaces, or with O for 0 and I or L for 1. */
export function hashCode(typed: string): string {
  const characters = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");
  return hashSecret(characters.replaceAll("o", "0").replace(/[il]/g, "1"));
}

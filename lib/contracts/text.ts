import { z } from "zod";
import { limits } from "./limits";

// Control characters, halves of a surrogate pair (PostgreSQL refuses both NUL and those), and direction overrides.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu;

/** One line of a person's own words, trimmed. `what` starts the error message: "A name". */
export function lineOfText(what: string, max: number): z.ZodType<string, string> {
  return z
    .string(`${what} is needed.`)
    .overwrite((text) => text.replace(UNPRINTABLE, " ").trim())
    .refine((text) => /[^\p{Cf}\s]/u.test(text), `${what} can't be empty.`)
    .refine((text) => [...text].length <= max, `${what} can have at most ${max} characters.`);
}

export const displayNameInput = lineOfText("A name", limits.displayName.max);

import { z } from "zod";
import { refusal } from "./input";
import { limits, UNPRINTABLE } from "./limits";
import { isReservedName } from "./look-alikes";

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, " ").trim();
}

/** One line of a person's own words, trimmed. `kind` is how a refusal names it. */
export function lineOfText(
  kind: "name" | "boardName" | "message" | "login" | "text",
  max: number,
): z.ZodType<string, string> {
  const what = { key: `failures.text.what.${kind}` } as const;
  return z
    .string(refusal("failures.text.needed", { what }))
    .overwrite(printable)
    .refine((text) => /[^\p{Cf}\s]/u.test(text), refusal("failures.text.empty", { what }))
    .refine((text) => [...text].length <= max, refusal("failures.text.tooLong", { what, max }));
}

export const displayNameInput = lineOfText("name", limits.displayName.max).refine(
  (name) => !isReservedName(name),
  refusal("accountFailures.reservedName"),
);

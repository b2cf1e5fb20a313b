import { standInFor } from "@/lib/contracts/stand-in-names";
import type { Areas } from "./areas";
import { isolate } from "./text";

type KeysOf<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string ? Name : `${Name}.${KeysOf<Tree[Name]>}`;
}[keyof Tree & string];

/** A message's whole name, from its area on: `failures.tooLarge`. */
export type MessageKey = KeysOf<Areas>;

type Part = string | number | Phrase;

/** An array becomes a list with "and". */
export type Values = Record<string, Part | readonly Part[]>;

/** Something to say that isn't in any language yet. It is plain data, so it can be stored or sent. */
export type Phrase = { key: MessageKey; values?: Values };

export type Wording = {
  locale: string;
  format: (key: MessageKey, values: Record<string, string | number>) => string;
  /** For a program to read: users' text goes in as it is, without direction marks. */
  verbatim?: boolean;
};

/** A user's text, or the reader's own words for the name of a player who has none. */
function wordText(text: string, { format }: Wording): string {
  const standIn = standInFor(text);
  return standIn ? format(`common.standIns.${standIn}`, {}) : isolate(text);
}

export function wordPhrase({ key, values = {} }: Phrase, wording: Wording): string {
  function word(value: Values[string]): string | number {
    if (typeof value === "number") return value;
    if (typeof value === "string") return wording.verbatim ? value : wordText(value, wording);
    if ("key" in value) return wordPhrase(value, wording);
    return new Intl.ListFormat(wording.locale).format(value.map((part) => String(word(part))));
  }
  return wording.format(key, Object.fromEntries(Object.entries(values).map(([name, value]) => [name, word(value)])));
}

import { expect, test } from "vitest";
import { z } from "zod";
import { parseInput } from "@/lib/contracts/input";
import { lineOfText } from "@/lib/contracts/text";
import { inEnglish, translatorFor } from "@/lib/server/i18n/translator";
import { pickLanguage } from "@/lib/web/language";
import { formatDuration } from "./duration";
import { plainDigits } from "./text";

test.each([
  [undefined, undefined, "en"],
  [undefined, "pt-BR,pt;q=0.9,en;q=0.8", "pt"],
  [undefined, "nl-NL,nl;q=0.9,de;q=0.8,en;q=0.7", "de"],
  [undefined, "en;q=0.2,zh-CN", "zh"],
  [undefined, "en-GB,fr;q=0.9,en;q=0.8", "en"],
  [undefined, "de-CH,en;q=0.9,de;q=0.1", "de"],
  [undefined, "es-419,en", "es"],
  [undefined, "zh-Hant-TW,en;q=0.5", "zh"],
  [undefined, "ar-EG-u-nu-arab", "ar"],
  [undefined, "fr;q=0,PT-pt;q=0.5", "pt"],
  [undefined, "*,en_US,fr-CA;q=0.5", "fr"],
  [undefined, "ja", "en"],
  [undefined, ";;q=,", "en"],
  ["hi", "ar-EG", "hi"],
  ["constructor", "ar-EG", "ar"],
])("the choice %j and the browser's %j give %s", (chosen, accepted, language) => {
  expect(pickLanguage(chosen, accepted)).toBe(language);
});

test.each(["٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹", "०१२३४५६७८९", "０１２３４５６７８９"])("%s are digits", (digits) => {
  expect(plainDigits(`-${digits} x`)).toBe("-0123456789 x");
});

test.each([
  ["en-GB", 0, "0 seconds"],
  ["en-GB", 90, "90 seconds"],
  ["en-GB", 3600, "1 hour"],
  ["de", 172_800, "2 Tage"],
])("in %s, %d seconds are %s", (locale, seconds, words) => {
  expect(formatDuration(locale, seconds)).toBe(words);
});

test("a user's text is isolated where it runs against the sentence, but not for a program", () => {
  const key = "failures.input.unknownKeys";
  expect(translatorFor("en")(key, { keys: ["Ada", "ليلى", "Cy"] })).toMatch(/Ada, \u2068ليلى\u2069 and Cy$/);
  expect(translatorFor("ar")(key, { keys: "Ada!" })).toContain("\u2068Ada!\u2069");
  expect(inEnglish({ key, values: { keys: "ليلى" } })).toBe("there is no such field as ليلى");
});

test("a player with no name of their own is called so in the reader's language, but not for a program", () => {
  const phrase = { key: "mail.over.body", values: { count: 2, names: ["Guest", "Deleted player"] } };
  expect(translatorFor("de")(phrase.key, phrase.values)).toMatch(/Gast und Gelöschtes Konto/);
  expect(inEnglish(phrase)).toContain("Guest and Deleted player");
});

const schema = z.strictObject({ name: lineOfText("name", 3), size: z.int().min(4).optional() });

test.each([
  [{ name: "Adam" }, "A name can have at most 3 characters.", "Der Name darf höchstens 3 Zeichen haben."],
  [{ name: "Ada", size: 1 }, 'Check "size": it must be at least 4.', "Prüfe „size“: Das Minimum ist 4."],
  [{ name: "Ada", size: "9" }, 'Check "size": it must be a number.', "Prüfe „size“: Es muss eine Zahl sein."],
  [[], "Check the request: it must be an object.", "Prüfe die Anfrage: Es muss ein Objekt sein."],
])("%j is refused in the reader's language", (input, english, german) => {
  const { error } = parseInput(schema, input);
  expect(inEnglish(error)).toBe(english);
  expect(translatorFor("de")(error.key, error.values)).toBe(german);
});

import { expect, test } from "vitest";
import { voiceFor } from "./speech";

const voices = ["en-US", "en-IN", "hi_IN", "zh-HK", "zh-CN", "pt-PT"].map((lang) => ({ lang, localService: false }));

test.each([
  ["en-GB", ["en-IN"], "en-IN"],
  ["hi", [], "hi_IN"],
  ["zh-Hans", [], "zh-CN"],
  ["ar-u-nu-latn", ["en-US"], undefined],
])("a page in %s, in a browser that prefers %j, is read by %s", (locale, preferred, lang) => {
  expect(voiceFor(voices, locale, preferred)?.lang).toBe(lang);
});

test("a voice on the device comes before one on the network", () => {
  expect(voiceFor([...voices, { lang: "pt-BR", localService: true }], "pt", [])?.lang).toBe("pt-BR");
});

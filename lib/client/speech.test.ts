import { expect, test } from "vitest";
import { voiceFor } from "./speech";

const voice = (lang, more = {}) => ({ lang, voiceURI: lang, localService: false, default: false, ...more });
const voices = ["en-US", "en-IN", "hi_IN", "zh-HK", "zh-CN", "pt-PT"].map((lang) => voice(lang));

test.each([
  ["en-GB", ["en-IN"], "en-IN"],
  ["hi", [], "hi_IN"],
  ["zh-Hans", [], "zh-CN"],
  ["ar-u-nu-latn", ["en-US"], undefined],
])("a page in %s, in a browser that prefers %j, is read by %s", (locale, preferred, lang) => {
  expect(voiceFor(voices, locale, preferred)?.lang).toBe(lang);
});

test("a voice on the device comes before one on the network", () => {
  expect(voiceFor([...voices, voice("pt-BR", { localService: true })], "pt", [])?.lang).toBe("pt-BR");
});

test.each([
  ["com.apple.speech.synthesis.voice.BadNews", "com.apple.speech.synthesis.voice.Alex"],
  ["com.apple.eloquence.en-US.Grandpa", "com.apple.voice.compact.en-US.Samantha"],
  ["Albert", "Samantha"],
  ["Flo (English (United States))", "Florence"],
])("%s is a joke, and %s is not", (joke, real) => {
  const listed = [voice("en-US", { voiceURI: joke, localService: true }), voice("en-GB", { voiceURI: real })];
  expect(voiceFor(listed, "en", ["en-US"]).voiceURI).toBe(real);
});

test("among equals, the device's usual voice reads", () => {
  expect(voiceFor([voice("fr-CA"), voice("fr-FR", { default: true })], "fr", []).lang).toBe("fr-FR");
});

import { useLocale } from "next-intl";
import { useCallback, useEffect, useState } from "react";

export type Speech = {
  /** Says it once what is being said is over, or with `now` in its place. Without a voice it does nothing. */
  speak: (text: string, how?: { now?: boolean }) => void;
  /** The device has no voice for the language. Say so, with the message `children.noVoice`. */
  voiceless: boolean;
};

/** Browsers list their voices a moment after the page asks. */
const VOICES_WAIT_MS = 1500;
const RATE = 0.95;

/**
 * Apple lists voices that sing, whisper or imitate a robot among the real ones, and first by the alphabet. Safari
 * translates their names but not their addresses, a few of which hold an older name.
 */
const JOKE_VOICE =
  /(^|\.)(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good ?News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|(Pipe )?Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)($| \()|\.eloquence\./;

type Listed = Pick<SpeechSynthesisVoice, "lang" | "localService" | "voiceURI" | "default">;

/** The best voice for a language: of the region asked for, as the browser's owner speaks it, one that needs no network, and their usual one. */
export function voiceFor<Voice extends Listed>(
  voices: readonly Voice[],
  locale: string,
  preferred: readonly string[],
): Voice | undefined {
  // Android writes hi_IN. Cantonese is listed under zh too, and reads the same signs as other words.
  const tagOf = ({ lang }: Voice): string => lang.replace("_", "-");
  const fits = (voice: Voice): boolean =>
    tagOf(voice).split("-")[0] === locale.split("-")[0] && tagOf(voice) !== "zh-HK" && !JOKE_VOICE.test(voice.voiceURI);
  const merit = (voice: Voice): number =>
    8 * Number(locale.includes("-") && tagOf(voice) === locale) +
    4 * Number(preferred.includes(tagOf(voice))) +
    2 * Number(voice.localService) +
    Number(voice.default);
  return voices.filter(fits).sort((a, b) => merit(b) - merit(a))[0];
}

/** An iPhone ignores speech until a page has started some inside a tap. Call this in one: it says nothing. */
export function wakeSpeech(): void {
  window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
}

/** Speaks in `language`, or else the page's, with the browser's own voices. */
export function useSpeech(language?: string): Speech {
  const ofPage = useLocale();
  const locale = language ?? ofPage;
  const [voice, setVoice] = useState<SpeechSynthesisVoice>();
  const [waited, setWaited] = useState(false);

  useEffect(() => {
    const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;
    function look(): void {
      const best = voiceFor(synthesis?.getVoices() ?? [], locale, navigator.languages);
      // Another object for the same voice would have the last words said again.
      setVoice((held) => (held?.voiceURI === best?.voiceURI ? held : best));
    }
    look();
    synthesis?.addEventListener("voiceschanged", look);
    const timer = setTimeout(() => {
      // Not every browser announces that its list has changed.
      look();
      setWaited(true);
    }, VOICES_WAIT_MS);
    return () => {
      clearTimeout(timer);
      synthesis?.removeEventListener("voiceschanged", look);
    };
  }, [locale]);

  const speak = useCallback<Speech["speak"]>(
    (text, { now = false } = {}) => {
      if (!voice) return;
      if (now) speechSynthesis.cancel();
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: RATE }));
    },
    [voice],
  );
  return { speak, voiceless: waited && !voice };
}

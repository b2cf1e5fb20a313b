import { useLocale } from "next-intl";
import { useCallback, useEffect, useState } from "react";

export type Speech = {
  /** Says it once what is being said is over, or with `now` in its place. Without a voice it does nothing. */
  speak: (text: string, how?: { now?: boolean }) => void;
  /** The device has no voice for the page's language. Say so, with the message `children.noVoice`. */
  voiceless: boolean;
};

/** Browsers list their voices a moment after the page asks. */
const VOICES_WAIT_MS = 1500;
const RATE = 0.95;

/** The best voice for a language: as the browser's owner speaks it, and one that needs no network. */
export function voiceFor<Voice extends Pick<SpeechSynthesisVoice, "lang" | "localService">>(
  voices: readonly Voice[],
  locale: string,
  preferred: readonly string[],
): Voice | undefined {
  // Android writes hi_IN. Cantonese is listed under zh too, and reads the same signs as other words.
  const tagOf = ({ lang }: Voice): string => lang.replace("_", "-");
  const fits = (voice: Voice): boolean =>
    tagOf(voice).split("-")[0] === locale.split("-")[0] && tagOf(voice) !== "zh-HK";
  const merit = (voice: Voice): number => 2 * Number(preferred.includes(tagOf(voice))) + Number(voice.localService);
  return voices.filter(fits).sort((a, b) => merit(b) - merit(a))[0];
}

/** Speaks in the page's language, with the browser's own voices. */
export function useSpeech(): Speech {
  const locale = useLocale();
  const [voice, setVoice] = useState<SpeechSynthesisVoice>();
  const [waited, setWaited] = useState(false);

  useEffect(() => {
    const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;
    const look = (): void => setVoice(voiceFor(synthesis?.getVoices() ?? [], locale, navigator.languages));
    look();
    synthesis?.addEventListener("voiceschanged", look);
    const timer = setTimeout(() => setWaited(true), VOICES_WAIT_MS);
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

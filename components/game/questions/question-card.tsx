import { Eye, Volume2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { Name } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { panelStyle } from "@/components/ui/panel";
import { useSpeech } from "@/lib/client/speech";
import type { AnswerInput } from "@/lib/contracts/game-inputs";
import type { Question } from "@/lib/contracts/questions";
import { TypedAnswer } from "./typed-answer";

type Props = {
  question: Question;
  readAloud: boolean;
  /** Every answer of the deck is a whole number, so a tablet can show its number pad. */
  numeric: boolean;
  onAnswer: (answer: AnswerInput["answer"]) => void;
  pending: boolean;
  error: string | undefined;
};

const LONG_TEXT = 60;
const SHORT_CHOICE = 16;

/** One question, for the player who has to answer it. */
export function QuestionCard({ question, readAloud, numeric, onAnswer, pending, error }: Props): ReactElement {
  const t = useTranslations("questions");
  const { kind, prompt, choices, promptLanguage, answerLanguage, listen } = question;
  const { speak, voiceless } = useSpeech(promptLanguage);
  const { speak: speakChoices } = useSpeech(answerLanguage);
  // A device may have the voice and still be muted, or its player deaf.
  const [wantsText, setWantsText] = useState(false);
  const isHeard = listen === true && !voiceless && !wantsText;
  const card = useRef<HTMLElement>(null);
  function read(now: boolean): void {
    speak(prompt, { now });
    if (choices.length > 0 && (readAloud || !listen)) speakChoices(choices.join(". "));
  }
  const readByItself = useEffectEvent(() => (readAloud || listen) && read(!readAloud));
  // biome-ignore lint/correctness/useExhaustiveDependencies: the voice may arrive after the question
  useEffect(() => void readByItself(), [speak]);
  // Not a choice, which one more press of the key that rolled would pick.
  useEffect(() => (card.current?.querySelector("input") ?? card.current)?.focus(), []);

  const short = choices.every(({ length }) => length <= SHORT_CHOICE);
  return (
    <section
      ref={card}
      tabIndex={-1}
      aria-label={t("label")}
      className={`${panelStyle} grid max-h-[70dvh] gap-3 overflow-y-auto border-accent! p-3 outline-none motion-safe:animate-pop-in lg:p-4`}
    >
      {isHeard ? (
        <div className="flex flex-wrap items-center justify-center gap-x-2">
          <h3 className="sr-only">{t("listen")}</h3>
          <Button size="large" onClick={() => read(true)}>
            <Volume2 /> {t("hearAgain")}
          </Button>
          <Button
            variant="quiet"
            size="icon"
            aria-label={t("showText")}
            title={t("showText")}
            onClick={() => setWantsText(true)}
          >
            <Eye />
          </Button>
        </div>
      ) : (
        <div className="flex items-center gap-2">
          <h3
            lang={promptLanguage}
            className={`min-w-0 grow text-center wrap-anywhere ${prompt.length > LONG_TEXT ? "text-lg" : "text-3xl"}`}
          >
            <Name>{prompt}</Name>
          </h3>
          {!voiceless && (
            <Button variant="quiet" size="icon" aria-label={t("readAloud")} onClick={() => read(true)}>
              <Volume2 />
            </Button>
          )}
        </div>
      )}
      {error && <Notice tone="error">{error}</Notice>}
      {kind === "typed" && <TypedAnswer {...{ question, numeric, onAnswer, pending }} />}
      {kind === "choice" && (
        <div lang={answerLanguage} className={`grid gap-2 ${short ? "grid-cols-2" : ""}`}>
          {choices.map((choice) => (
            <Button
              key={choice}
              disabled={pending}
              className="min-h-14 whitespace-normal! wrap-anywhere"
              onClick={() => onAnswer(choice)}
            >
              <Name>{choice}</Name>
            </Button>
          ))}
        </div>
      )}
      {kind === "open" && (
        <div className="grid grid-cols-2 gap-2">
          <p className="col-span-full text-center text-muted">{t("aloud")}</p>
          <Button disabled={pending} onClick={() => onAnswer(false)}>
            {t("notYet")}
          </Button>
          <Button variant="accent" disabled={pending} onClick={() => onAnswer(true)}>
            {t("wellSaid")}
          </Button>
        </div>
      )}
    </section>
  );
}

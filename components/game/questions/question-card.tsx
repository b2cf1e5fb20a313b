import { Volume2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type FormEvent, type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { Name } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { cardStyle } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useSpeech } from "@/lib/client/speech";
import type { AnswerInput } from "@/lib/contracts/game-inputs";
import { limits } from "@/lib/contracts/limits";
import type { Question } from "@/lib/contracts/questions";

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

function TypedAnswer({ numeric, onAnswer, pending }: Pick<Props, "numeric" | "onAnswer" | "pending">): ReactElement {
  const t = useTranslations("questions");
  const [typed, setTyped] = useState("");
  function send(event: FormEvent): void {
    event.preventDefault();
    if (typed.trim() && !pending) onAnswer(typed);
  }
  return (
    <form onSubmit={send} className="grid grid-cols-2 gap-2">
      <Field
        name="answer"
        label={t("yourAnswer")}
        className="col-span-full"
        dir="auto"
        inputMode={numeric ? "numeric" : "text"}
        // The keyboard mustn't know the word for them.
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="off"
        spellCheck={false}
        maxLength={limits.card.answer}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button variant="quiet" disabled={pending} onClick={() => onAnswer(null)}>
        {t("pass")}
      </Button>
      <Button type="submit" variant="accent" pending={pending}>
        {t("send")}
      </Button>
    </form>
  );
}

/** One question, for the player who has to answer it. */
export function QuestionCard({ question, readAloud, numeric, onAnswer, pending, error }: Props): ReactElement {
  const t = useTranslations("questions");
  const { speak, voiceless } = useSpeech();
  const { kind, prompt, choices } = question;
  const card = useRef<HTMLElement>(null);
  const read = (now: boolean): void => speak([prompt, ...choices].join(". "), { now });
  const readByItself = useEffectEvent(() => readAloud && read(false));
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
      className={`${cardStyle} grid max-h-[70dvh] gap-3 overflow-y-auto border-accent! p-3 outline-none motion-safe:animate-pop-in lg:p-4`}
    >
      <div className="flex items-center gap-2">
        <h3 className={`min-w-0 grow text-center wrap-anywhere ${prompt.length > LONG_TEXT ? "text-lg" : "text-3xl"}`}>
          <Name>{prompt}</Name>
        </h3>
        {!voiceless && (
          <Button variant="quiet" size="icon" aria-label={t("readAloud")} onClick={() => read(true)}>
            <Volume2 />
          </Button>
        )}
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      {kind === "typed" && <TypedAnswer numeric={numeric} onAnswer={onAnswer} pending={pending} />}
      {kind === "choice" && (
        <div className={`grid gap-2 ${short ? "grid-cols-2" : ""}`}>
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

import { Keyboard } from "lucide-react";
import { useTranslations } from "next-intl";
import { type FormEvent, type ReactElement, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { limits } from "@/lib/contracts/limits";
import type { Question } from "@/lib/contracts/questions";

type Props = { question: Question; numeric: boolean; onAnswer: (answer: string | null) => void; pending: boolean };

/** More than this is a whole alphabet, which most who learn it have a keyboard for, so it opens on request. */
const FEW_LETTERS = 12;

function Letters({ question, onPress }: { question: Question; onPress: (letter: string) => void }): ReactElement {
  const t = useTranslations("questions");
  const letters = [...(question.letters ?? "")];
  const [isOpen, setOpen] = useState(letters.length <= FEW_LETTERS);
  if (!isOpen) {
    return (
      <Button variant="quiet" size="small" className="col-span-full" onClick={() => setOpen(true)}>
        <Keyboard /> {t("letters")}
      </Button>
    );
  }
  return (
    <fieldset
      aria-label={t("letters")}
      dir="auto"
      translate="no"
      className="col-span-full flex min-w-0 flex-wrap justify-center gap-1"
    >
      {letters.map((letter) => (
        <button
          key={letter}
          type="button"
          lang={question.answerLanguage}
          className="size-11 rounded-control bg-sunk font-bold text-xl hover:bg-ink/15"
          // The field keeps the focus, so that a phone's keyboard stays open.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onPress(letter)}
        >
          {/\p{M}/u.test(letter) ? `◌${letter}` : letter}
        </button>
      ))}
    </fieldset>
  );
}

/** The field for an answer, with buttons for the letters that the player's keyboard may lack. */
export function TypedAnswer({ question, numeric, onAnswer, pending }: Props): ReactElement {
  const t = useTranslations("questions");
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");

  function send(event: FormEvent): void {
    event.preventDefault();
    if (typed.trim() && !pending) onAnswer(typed);
  }

  function insert(letter: string): void {
    const input = field.current;
    if (!input || typed.length + letter.length > limits.card.answer) return;
    input.setRangeText(letter, input.selectionStart ?? typed.length, input.selectionEnd ?? typed.length, "end");
    setTyped(input.value);
  }

  return (
    <form onSubmit={send} className="grid grid-cols-2 gap-2">
      <Field
        ref={field}
        name="answer"
        label={t("yourAnswer")}
        className="col-span-full"
        dir="auto"
        lang={question.answerLanguage}
        inputMode={numeric ? "numeric" : "text"}
        // The keyboard mustn't know the word for them.
        autoCorrect="off"
        autoCapitalize="off"
        spellCheck={false}
        maxLength={limits.card.answer}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {question.letters && <Letters question={question} onPress={insert} />}
      <Button variant="quiet" disabled={pending} onClick={() => onAnswer(null)}>
        {t("pass")}
      </Button>
      <Button type="submit" variant="accent" pending={pending}>
        {t("send")}
      </Button>
    </form>
  );
}

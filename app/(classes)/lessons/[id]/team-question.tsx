import { useQueryClient } from "@tanstack/react-query";
import { Check, Eye, Volume2, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { useScene } from "@/components/game/scene";
import { Name } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { panelStyle } from "@/components/ui/panel";
import { useAction } from "@/components/ui/use-action";
import { useSpeech } from "@/lib/client/speech";
import { takeUpdate } from "@/lib/client/updates";
import type { Seat } from "@/lib/contracts/game";
import type { Question } from "@/lib/contracts/questions";
import { markTeamAction, showAnswerAction } from "./actions";

/** As large as fits on the wall. */
function sizeFor({ length }: string): string {
  if (length > 120) return "text-[1.1em]";
  return length > 30 ? "text-[1.7em]" : "text-[3em]";
}

function Key({ children }: { children: string }): ReactElement {
  return <kbd className="rounded-md border-2 border-current px-2 font-sans text-base max-sm:hidden">{children}</kbd>;
}

/** A team's question, across the whole screen. The answer is fetched only when the teacher asks for it. */
export function TeamQuestion({ seat: team, question }: { seat: Seat; question: Question }): ReactElement {
  const t = useTranslations("groups.teams");
  const questions = useTranslations("questions");
  const client = useQueryClient();
  const { game } = useScene();
  const { run, pending, error } = useAction();
  const [answers, setAnswers] = useState<string[] | null>(question.kind === "open" ? [] : null);
  const { speak, voiceless } = useSpeech(question.promptLanguage);
  const card = useRef<HTMLElement>(null);
  const { prompt, choices, listen } = question;
  const roll = { gameId: game.id, seat: team.seat, n: team.rolls };
  const answer = answers?.join(" / ");

  const show = (): unknown =>
    run(
      () => showAnswerAction(roll),
      (shown) => setAnswers(shown.answers),
    );
  const mark = (right: boolean): unknown =>
    run(
      () => markTeamAction({ ...roll, right }),
      (update) => takeUpdate(client, update),
    );
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (pending || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    // By position, so that the keys are the same on every layout.
    const digit = /^(?:Digit|Numpad)([01])$/.exec(event.code)?.[1];
    const goesOn = [" ", "Enter"].includes(event.key) && !(event.target instanceof HTMLButtonElement);
    if (!digit && !goesOn) return;
    event.preventDefault();
    if (digit) mark(digit === "1");
    else if (!answers) show();
  });
  useEffect(() => {
    card.current?.focus();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  useEffect(() => void (listen && speak(prompt, { now: true })), [listen, speak, prompt]);

  return (
    <div className="fixed inset-0 z-40 grid bg-black/55 p-[3vmin]">
      <section
        ref={card}
        tabIndex={-1}
        aria-label={questions("label")}
        className={`${panelStyle} flex flex-col items-center justify-between gap-[0.5em] overflow-y-auto p-[3vmin] text-center text-[max(1rem,4.6vmin)] outline-none wrap-anywhere motion-safe:animate-pop-in`}
      >
        <h2 className="flex items-center gap-[0.4em] text-[1.3em]">
          <TokenIcon token={team.token} name={team.name} className="size-[1.4em]" /> <Name>{team.name}</Name>
        </h2>
        {listen && !voiceless && !answers ? (
          <Button size="large" onClick={() => speak(prompt, { now: true })}>
            <Volume2 /> {questions("hearAgain")}
          </Button>
        ) : (
          <p lang={question.promptLanguage} className={`font-display font-semibold leading-tight ${sizeFor(prompt)}`}>
            <Name>{prompt}</Name>
          </p>
        )}
        {choices.length > 0 && !answers && (
          <ul lang={question.answerLanguage} className="grid w-full grid-cols-2 gap-[0.4em] font-bold text-[1.2em]">
            {choices.map((choice) => (
              <li key={choice} className="rounded-control bg-sunk p-[0.3em]">
                <Name>{choice}</Name>
              </li>
            ))}
          </ul>
        )}
        <p role="status" lang={question.answerLanguage} className="font-display font-semibold leading-tight">
          {answer && (
            <Name className={`block rounded-card bg-good-soft px-[0.5em] py-[0.15em] ${sizeFor(answer)}`}>
              {answer}
            </Name>
          )}
        </p>
        <div className="flex flex-wrap justify-center gap-3 text-base">
          {error && <Notice tone="error">{error}</Notice>}
          {!answers && (
            <Button size="large" variant="accent" pending={pending} onClick={show}>
              <Eye /> {t("show")} <Key>{t("space")}</Key>
            </Button>
          )}
          <Button size="large" disabled={pending} onClick={() => mark(true)}>
            <Check /> {t("right")} <Key>1</Key>
          </Button>
          <Button size="large" disabled={pending} onClick={() => mark(false)}>
            <X /> {questions("notYet")} <Key>0</Key>
          </Button>
        </div>
      </section>
    </div>
  );
}

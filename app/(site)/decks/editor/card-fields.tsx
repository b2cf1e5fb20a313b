import { Check, Plus, SpellCheck, Trash2, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, memo, type ReactElement, useRef } from "react";
import { flushSync } from "react-dom";
import { Name } from "@/components/i18n/tags";
import { useSay } from "@/components/i18n/use-say";
import { Button } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field-frame";
import { panelStyle } from "@/components/ui/panel";
import { limits } from "@/lib/contracts/limits";
import { cardProblem, isBlank, tidyCard } from "@/lib/decks/check-cards";
import { type Card, type DeckSettings, kindOfCard } from "@/lib/decks/deck";
import { workedOut } from "@/lib/decks/marking/mark";

type Marking = Pick<DeckSettings, "exact" | "answerLanguage">;

type Props = Marking & {
  card: Card;
  at: number;
  /** A card of null is deleted. `typing` names the field that is being typed into. */
  onChange: (at: number, card: Card | null, typing?: string) => void;
  /** Enter was pressed in its last field. */
  onDone: (at: number) => void;
  /** Opens the card's marking. */
  onCheck: (at: number) => void;
};

const growing = "control field-sizing-content min-w-0 resize-none";
const sides = ["right", "wrong"] as const;

/** What else counts for a typed card, in a line or two. Nothing, for a plain word. */
function AlsoRight({ card, marking }: { card: Card; marking: Marking }): ReactElement | null {
  const t = useTranslations("decks.marking");
  const { forms, needs } = workedOut(card, marking);
  const counted = [...new Set([...forms.filter((form) => !card.reject?.includes(form)), ...(card.accept ?? [])])];
  if (counted.length === 0 && needs === 1) return null;
  return (
    <p className="line-clamp-2 ps-8 text-muted text-sm wrap-anywhere">
      {needs > 1 && `${t("list", { count: needs })} `}
      {counted.length > 0 && (
        <>
          {t("also")} <Name>{counted.join(" · ")}</Name>
        </>
      )}
    </p>
  );
}

/** One card of the editor. Its answers decide its kind. Of five hundred, only the one that changes is drawn again. */
export const CardFields = memo(function CardFields({
  card,
  at,
  onChange,
  onDone,
  onCheck,
  ...marking
}: Props): ReactElement {
  const t = useTranslations("decks");
  const say = useSay();
  const item = useRef<HTMLLIElement>(null);
  const number = at + 1;
  const tidy = tidyCard(card);
  const problem = isBlank(tidy) ? null : cardProblem(tidy);
  const isTyped = !problem && kindOfCard(tidy) === "typed";
  const answers = { right: card.right.length > 0 ? card.right : [""], wrong: card.wrong };

  function addAnswer(side: (typeof sides)[number]): void {
    flushSync(() => onChange(at, { ...card, [side]: [...answers[side], ""] }));
    [...(item.current?.querySelectorAll<HTMLElement>(`[data-side=${side}]`) ?? [])].at(-1)?.focus();
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
    event.preventDefault();
    const fields = [...(item.current?.querySelectorAll("textarea") ?? [])];
    const next = fields[fields.indexOf(event.currentTarget) + 1];
    if (next) next.focus();
    else onDone(at);
  }

  const field = { rows: 1, dir: "auto", autoComplete: "off", enterKeyHint: "next", onKeyDown } as const;
  return (
    <li
      ref={item}
      aria-label={t("editor.card", { number })}
      className={`${panelStyle} space-y-2 p-3 pt-1 [contain-intrinsic-size:auto_12rem] [content-visibility:auto]`}
    >
      <div className="flex items-center gap-2">
        <span className="font-display font-semibold text-lg">{number}</span>
        <span className="min-w-0 grow truncate text-muted text-sm">
          {!isBlank(tidy) && !problem && t(`kinds.${kindOfCard(tidy)}`)}
        </span>
        {isTyped && (
          <Button
            variant="quiet"
            size="small"
            className="px-2! text-sm!"
            aria-label={t("marking.openFor", { number })}
            onClick={() => onCheck(at)}
          >
            <SpellCheck /> {t("marking.open")}
          </Button>
        )}
        <Button
          variant="quiet"
          size="icon"
          aria-label={t("editor.delete", { number })}
          onClick={() => onChange(at, null)}
        >
          <Trash2 />
        </Button>
      </div>
      <div className="grid items-start gap-2 sm:grid-cols-2">
        <textarea
          {...field}
          className={growing}
          aria-label={t("editor.question")}
          placeholder={t("editor.question")}
          value={card.prompt}
          onChange={({ target }) => onChange(at, { ...card, prompt: target.value }, `${at} prompt`)}
        />
        <div className="min-w-0 space-y-2">
          {sides.flatMap((side) =>
            answers[side].map((answer, n) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: an answer is known by its place while it is typed
              <div key={`${side} ${n}`} className="flex items-center gap-2">
                {side === "right" ? <Check className="text-good" /> : <X className="text-muted" />}
                <textarea
                  {...field}
                  data-side={side}
                  className={growing}
                  aria-label={t(side)}
                  placeholder={t(side)}
                  value={answer}
                  onChange={({ target }) =>
                    onChange(at, { ...card, [side]: answers[side].with(n, target.value) }, `${at} ${side} ${n}`)
                  }
                />
              </div>
            )),
          )}
          {isTyped && <AlsoRight card={tidy} marking={marking} />}
          {answers.right.length + answers.wrong.length < limits.card.answers && (
            <div className="flex flex-wrap">
              {sides.map((side) => (
                <Button
                  key={side}
                  variant="quiet"
                  size="small"
                  className="px-2! text-sm!"
                  aria-label={t(`editor.add.${side}`)}
                  onClick={() => addAnswer(side)}
                >
                  <Plus /> {t(side)}
                </Button>
              ))}
            </div>
          )}
        </div>
      </div>
      <FieldError>{problem ? say({ key: "deckFailures.inCard", values: { number, problem } }) : undefined}</FieldError>
    </li>
  );
});

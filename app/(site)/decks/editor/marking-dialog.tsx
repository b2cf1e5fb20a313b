import { ArrowLeftRight, Check, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Name } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { limits } from "@/lib/contracts/limits";
import { tidyCard } from "@/lib/decks/check-cards";
import type { Card, Deck } from "@/lib/decks/deck";
import { corrected, markAnswer, workedOut } from "@/lib/decks/marking/mark";
import { turnedDeck } from "@/lib/decks/sides";

const chip =
  "flex min-h-11 min-w-0 items-center gap-1.5 rounded-control border-2 px-3 text-start wrap-anywhere [&_.lucide]:size-4";

type SideProps = { deck: Deck; card: Card; onCorrect: (card: Card) => void };

/** What counts for a card as it is asked from one side, and a box to try an answer. */
function Side({ deck, card, onCorrect }: SideProps): ReactElement {
  const t = useTranslations("decks.marking");
  const [typed, setTyped] = useState("");
  const { forms, needs } = workedOut(card, deck);
  const changeable = [...new Set([...forms, ...(card.accept ?? []), ...(card.reject ?? [])])];
  const mark = typed.trim() === "" ? null : markAnswer(deck, card, typed);
  const overruled = mark && corrected(deck, card, typed.trim(), mark !== "right");
  // The card's own answer can't be made wrong.
  const canOverrule = overruled && markAnswer(deck, overruled, typed) !== mark;
  return (
    <>
      <Field
        label={t("try")}
        dir="auto"
        autoCapitalize="off"
        spellCheck={false}
        maxLength={limits.card.answer}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div className="flex min-h-11 items-center justify-between gap-2">
        <p role="status" className="flex min-w-0 items-center gap-1.5 font-bold">
          {mark && (mark === "right" ? <Check className="text-good" /> : <X className="text-danger" />)}
          {mark && t(`marks.${mark}`)}
        </p>
        {canOverrule && (
          <Button size="small" onClick={() => onCorrect(overruled)}>
            {t(mark === "right" ? "reject" : "accept")}
          </Button>
        )}
      </div>
      <h3 className="text-lg">{t("counts")}</h3>
      <div className="flex flex-wrap gap-2">
        {card.right.map((answer) => (
          <span key={answer} className={`${chip} border-transparent bg-good-soft font-bold`}>
            <Check className="text-good" /> <Name>{answer}</Name>
          </span>
        ))}
        {changeable.map((form) => {
          const counts = markAnswer(deck, card, form) === "right";
          return (
            <button
              key={form}
              type="button"
              aria-pressed={counts}
              className={`${chip} border-edge ${counts ? "bg-good-soft" : "text-muted line-through"}`}
              onClick={() => onCorrect(corrected(deck, card, form, !counts))}
            >
              {counts ? <Check className="text-good" /> : <X />} <Name>{form}</Name>
            </button>
          );
        })}
      </div>
      <p className="text-muted text-sm empty:hidden">
        {[needs > 1 && t("list", { count: needs }), changeable.length > 0 && t("press")].filter(Boolean).join(" ")}
      </p>
    </>
  );
}

type Props = { deck: Deck; at: number | null; onChange: (at: number, card: Card) => void; onClose: () => void };

function Sides({ deck, at, onChange }: Omit<Props, "onClose"> & { at: number }): ReactElement | null {
  const t = useTranslations("decks.marking");
  const [isTurned, setTurned] = useState(false);
  const tidy = { ...deck, cards: deck.cards.map(tidyCard) };
  const asked = isTurned ? turnedDeck(tidy) : tidy;
  const [stored, card] = [deck.cards[at], asked.cards[at]];
  if (!stored || !card) return null;
  return (
    <div className="space-y-3">
      <div className="flex items-center gap-2 rounded-control bg-sunk ps-3">
        <p className="min-w-0 grow py-2 font-display text-xl wrap-anywhere">
          <Name>{card.prompt}</Name>
        </p>
        <Button
          variant="quiet"
          size="icon"
          aria-label={t("turn")}
          title={t("turn")}
          aria-pressed={isTurned}
          onClick={() => setTurned(!isTurned)}
        >
          <ArrowLeftRight />
        </Button>
      </div>
      <Side
        key={String(isTurned)}
        deck={asked}
        card={card}
        onCorrect={({ accept, reject }) =>
          onChange(at, isTurned ? { ...stored, reversed: { accept, reject } } : { ...stored, accept, reject })
        }
      />
    </div>
  );
}

/** Where a teacher sees and overrules how card `at` is marked. The editor has one for all its cards. */
export function MarkingDialog({ at, onClose, ...editing }: Props): ReactElement {
  const t = useTranslations("decks.editor");
  return (
    <Dialog open={at !== null} onClose={onClose} title={t("card", { number: (at ?? 0) + 1 })}>
      {at !== null && <Sides at={at} {...editing} />}
    </Dialog>
  );
}

"use client";

import { ArrowDown, ListChecks, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useCallback, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { type Original, SaveForm } from "@/components/editing/save-form";
import { UndoButtons } from "@/components/editing/undo-buttons";
import { useEdits } from "@/components/editing/use-edits";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { limits } from "@/lib/contracts/limits";
import { isBlank, tidyCard } from "@/lib/decks/check-cards";
import { type Card, type Deck, deckOf, kindOfCard } from "@/lib/decks/deck";
import { toMultipleChoice } from "@/lib/decks/multiple-choice";
import { saveCards } from "../save-cards";
import { CardFields } from "./card-fields";
import { DeckOptions } from "./deck-options";
import { MarkingDialog } from "./marking-dialog";

/** `keptAs` tells this editor's unsaved work from the tab's other work. */
type Props = { saved: Deck; keptAs: string; original?: Original; name?: string };

const blankCard: Card = { prompt: "", right: [], wrong: [] };

export function Editor({ saved, keptAs, original, name }: Props): ReactElement {
  const t = useTranslations("decks");
  const editing = useTranslations("editing");
  const common = useTranslations("common");
  const edits = useEdits(keptAs, saved, original?.revision ?? null);
  const { edit, present } = edits;
  // Unsaved work that a tab has kept may be older than some of the settings.
  const deck = deckOf(present);
  const { cards, exact, answerLanguage } = deck;
  const [checked, setChecked] = useState<number | null>(null);
  const list = useRef<HTMLOListElement>(null);
  const side = useRef<HTMLElement>(null);
  const written = (): Card[] => cards.map(tidyCard).filter((card) => !isBlank(card));

  const changeCard = useCallback(
    (at: number, card: Card | null, typing?: string): void =>
      edit((deck) => ({ ...deck, cards: card ? deck.cards.with(at, card) : deck.cards.toSpliced(at, 1) }), typing),
    [edit],
  );

  /** Moves on to the card after `at`, and makes one if there is none. */
  const goOn = useCallback(
    (at: number): void => {
      if (!list.current?.children[at + 1] && at + 1 < limits.cards) {
        flushSync(() => edit((deck) => ({ ...deck, cards: [...deck.cards, blankCard] })));
      }
      list.current?.children[at + 1]?.querySelector("textarea")?.focus();
    },
    [edit],
  );

  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_21rem]">
      <div className="space-y-3">
        <div className="sticky top-0 z-10 flex items-center gap-2 bg-paper py-1">
          <h2 className="grow text-xl">{t("cards", { count: cards.length })}</h2>
          <UndoButtons edits={edits} />
          <Button size="small" className="lg:hidden" onClick={() => side.current?.scrollIntoView()}>
            <ArrowDown /> {common("done")}
          </Button>
        </div>
        <Notice>{edits.earlier && editing(`earlier.${edits.earlier}`)}</Notice>
        <ol ref={list} aria-label={t("cardList")} className="space-y-3">
          {cards.map((card, at) => (
            <CardFields
              // biome-ignore lint/suspicious/noArrayIndexKey: a card is known by its place, and keeps no state of its own
              key={at}
              card={card}
              at={at}
              onChange={changeCard}
              onDone={goOn}
              onCheck={setChecked}
              {...{ exact, answerLanguage }}
            />
          ))}
        </ol>
        {cards.length < limits.cards && (
          <Button className="w-full" onClick={() => goOn(cards.length - 1)}>
            <Plus /> {t("editor.addCard")}
          </Button>
        )}
      </div>
      <Panel ref={side} className="space-y-4 lg:sticky lg:top-3 lg:max-h-[calc(100dvh-1.5rem)] lg:overflow-y-auto">
        <SaveForm
          library="decks"
          {...{ original, keptAs, name }}
          suggestion={t("suggestion")}
          save={(input, attempt) => {
            const kept = written();
            // Blank cards go first, so that a refusal counts the cards as the page does.
            if (kept.length > 0 && kept.length < cards.length) edit((deck) => ({ ...deck, cards: kept }));
            return saveCards({ ...deck, cards: kept })(input, attempt);
          }}
          onSaved={edits.forget}
        >
          <DeckOptions settings={deck} onChange={(change) => edit((deck) => ({ ...deck, ...change }))} />
        </SaveForm>
        {cards.filter((card) => card.right[0] && kindOfCard(card) === "typed").length > 1 && (
          <div className="space-y-1 border-line border-t-2 pt-4">
            <Button
              size="small"
              className="w-full"
              onClick={() => edit((deck) => ({ ...deck, cards: toMultipleChoice(written()) }))}
            >
              <ListChecks /> {t("toChoices.label")}
            </Button>
            <p className="text-muted text-sm">{t("toChoices.hint")}</p>
          </div>
        )}
      </Panel>
      <MarkingDialog deck={deck} at={checked} onChange={changeCard} onClose={() => setChecked(null)} />
    </div>
  );
}

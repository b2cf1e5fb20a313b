"use client";

import { Scissors } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useMemo } from "react";
import { BoardView } from "@/components/board/board-view";
import { Name } from "@/components/i18n/tags";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { NamedBoard } from "@/lib/boards/gallery";
import type { Card } from "@/lib/decks/deck";
import { type PaperCard, paperCards } from "@/lib/decks/paper";
import "./sheets.css";

/** The server draws this many cards, a page of them, and the browser draws the rest. */
const FIRST_CARDS = 12;

function Sheet({ title, note, children }: { title: ReactNode; note: ReactNode; children: ReactNode }): ReactElement {
  return (
    <section className="sheet" data-paper>
      <header className="mb-3 flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="min-w-0 text-2xl">{title}</h2>
        <p className="flex min-w-0 items-center gap-1 text-sm [&_.lucide]:size-4">{note}</p>
      </header>
      {children}
    </section>
  );
}

function CutOut({ number, prompt, choices }: PaperCard): ReactElement {
  const isShort = prompt.length <= 40;
  return (
    <li className="sheet-card">
      <span className="sheet-number">{number}</span>
      <div className="my-auto space-y-2">
        <Name className={`block text-center font-bold leading-tight ${isShort ? "text-xl" : ""}`}>{prompt}</Name>
        {choices.length > 0 && (
          <ul className="space-y-0.5 text-sm leading-tight">
            {choices.map(({ letter, text }) => (
              <li key={letter} className="flex gap-2">
                <strong className="w-3 shrink-0">{letter}</strong>
                <Name className="min-w-0">{text}</Name>
              </li>
            ))}
          </ul>
        )}
      </div>
    </li>
  );
}

function Answer({ number, prompt, answers }: PaperCard): ReactElement {
  const t = useTranslations("print");
  return (
    <li className="sheet-answer">
      <strong className="w-7 shrink-0 text-end">{number}</strong>
      <div className="flex min-w-0 grow flex-wrap justify-between gap-x-3">
        <Name className="min-w-0">{prompt}</Name>
        <div className="min-w-0 font-bold">
          {answers.length === 0 && t("anyAnswer")}
          {answers.map(({ letter, text }) => (
            <p key={text}>
              {letter && <span className="sheet-letter">{letter}</span>} <Name>{text}</Name>
            </p>
          ))}
        </div>
      </div>
    </li>
  );
}

/** The cards come as JSON, which costs the server far less to send than hundreds of objects. */
type Props = { board: NamedBoard; deck: { name: string; cardsJson: string } | null };

/** What comes out of the printer: the board, cards to cut out, and their answers. Each starts a page. */
export function Sheets({ board, deck }: Props): ReactElement {
  const t = useTranslations("print");
  const hydrated = useHydrated();
  const cards = useMemo(() => {
    const all: Card[] = deck ? JSON.parse(deck.cardsJson) : [];
    return paperCards(hydrated ? all : all.slice(0, FIRST_CARDS));
  }, [deck, hydrated]);
  return (
    <>
      <Sheet title={<Name>{board.name}</Name>} note={deck && t("howToPlay")}>
        <div className="sheet-board">
          <BoardView board={board.board} interactive={false} />
        </div>
      </Sheet>
      {deck && (
        <Sheet
          title={<Name>{deck.name}</Name>}
          note={
            <>
              <Scissors /> {t("cut")}
            </>
          }
        >
          <ol className="sheet-cards">
            {cards.map((card) => (
              <CutOut key={card.number} {...card} />
            ))}
          </ol>
        </Sheet>
      )}
      {deck && cards.some(({ answers }) => answers.length > 0) && (
        <Sheet title={t("key")} note={<Name>{deck.name}</Name>}>
          <ol className="sheet-key">
            {cards.map((card) => (
              <Answer key={card.number} {...card} />
            ))}
          </ol>
        </Sheet>
      )}
    </>
  );
}

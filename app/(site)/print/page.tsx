import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { nameOfDeck } from "@/app/(site)/decks/deck-name";
import { boardChoices } from "@/lib/server/boards/find";
import { deckChoices, findDeck } from "@/lib/server/decks/find";
import { currentLanguage } from "@/lib/web/request-language";
import { currentViewer } from "@/lib/web/viewer";
import { PrintChoices } from "./print-choices";
import { Sheets } from "./sheets";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("print"))("title"), robots: "noindex" };
}

type Props = { searchParams: Promise<{ board?: string | string[]; deck?: string | string[] }> };

export default async function PrintPage({ searchParams }: Props): Promise<ReactElement> {
  const query = await searchParams;
  const [boardId, deckId] = [String(query.board ?? "classic"), query.deck && String(query.deck)];
  const viewer = await currentViewer();
  const { gallery, mine, chosen } = await boardChoices(viewer, await currentLanguage(), boardId);
  const deck = deckId ? ((await findDeck(viewer, deckId)) ?? notFound()) : null;
  if (!chosen) notFound();
  const boards = new Map([...gallery, ...mine, chosen].map(({ id, name }) => [id, name]));
  return (
    <>
      <PrintChoices
        boards={[...boards]}
        decks={await deckChoices(viewer, deck?.source === "shared" ? deckId : undefined)}
        chosen={{ board: chosen.id, deck: deck?.id ?? null }}
      />
      <Sheets board={chosen} deck={deck && { name: await nameOfDeck(deck), cardsJson: JSON.stringify(deck.cards) }} />
    </>
  );
}

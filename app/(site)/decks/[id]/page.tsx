import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactElement } from "react";
import { type FoundDeck, findDeck } from "@/lib/server/decks/find";
import { currentViewer } from "@/lib/web/viewer";
import { nameOfDeck } from "../deck-name";
import { DeckDetails } from "./deck-details";

type Props = { params: Promise<{ id: string }> };

const load = cache(async (id: string): Promise<FoundDeck> => (await findDeck(await currentViewer(), id)) ?? notFound());

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: await nameOfDeck(await load((await params).id)), robots: "noindex" };
}

export default async function DeckPage({ params }: Props): Promise<ReactElement> {
  const found = await load((await params).id);
  const shareToken = found.source === "mine" ? found.shareToken : undefined;
  return <DeckDetails id={found.id} name={await nameOfDeck(found)} cards={found.cards} shareToken={shareToken} />;
}

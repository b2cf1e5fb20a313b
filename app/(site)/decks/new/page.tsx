import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { PageHeading } from "@/components/ui/page-heading";
import { deckOf } from "@/lib/decks/deck";
import { findDeck } from "@/lib/server/decks/find";
import { requireViewer } from "@/lib/web/viewer";
import { nameOfDeck } from "../deck-name";
import { Editor } from "../editor/editor";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("decks.editor"))("write") };
}

type Props = { searchParams: Promise<{ from?: string | string[] }> };

export default async function NewDeckPage({ searchParams }: Props): Promise<ReactElement> {
  const [from] = [(await searchParams).from].flat();
  const viewer = await requireViewer(from ? `/decks/new?from=${encodeURIComponent(from)}` : "/decks/new");
  const t = await getTranslations("decks.editor");
  const copied = from ? ((await findDeck(viewer, from)) ?? notFound()) : null;
  const keptAs = `new-deck:${viewer.id}:${copied?.id ?? ""}`;
  const saved = deckOf(copied ?? { cards: [{ prompt: "", right: [], wrong: [] }] });
  return (
    <>
      <PageHeading title={t("write")}>{t("lead")}</PageHeading>
      <Editor key={keptAs} keptAs={keptAs} name={copied ? await nameOfDeck(copied) : ""} saved={saved} />
    </>
  );
}

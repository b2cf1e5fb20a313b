import type { Metadata } from "next";
import { headers } from "next/headers";
import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { boardChoices } from "@/lib/server/boards/find";
import { listClasses, readClass } from "@/lib/server/classes/classes";
import { summariseMisses } from "@/lib/server/classes/misses";
import { deckChoices, ifOffered } from "@/lib/server/decks/find";
import { noteKnownCode } from "@/lib/server/limits/code-guesses";
import { currentLanguage } from "@/lib/web/request-language";
import { requireViewer } from "@/lib/web/viewer";
import { addressOf } from "@/lib/web/visitor";
import { Classroom } from "./classroom";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("classes"))("title") };
}

type Props = {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ deck?: string | string[]; homework?: string | string[] }>;
};

export default async function ClassPage({ params, searchParams }: Props): Promise<ReactElement> {
  const [{ id }, { deck: wished, homework }] = await Promise.all([params, searchParams]);
  const viewer = await requireViewer(`/classes/${id}`);
  const found = await readClass(viewer, { classId: id });
  if (!found.ok) notFound();
  await noteKnownCode({ code: found.value.code, address: addressOf(await headers()) });
  const deck = wished ? String(wished) : (found.value.lastSettings?.deck ?? null);
  const t = await getTranslations("classes");
  const [boards, saved, misses, classes] = await Promise.all([
    boardChoices(viewer, await currentLanguage()),
    deckChoices(viewer, deck ?? undefined),
    summariseMisses(viewer, deck ?? "", t("misses")),
    listClasses(viewer),
  ]);
  const decks = misses ? [misses, ...saved] : saved;
  return (
    <Classroom
      key={id}
      rendered={found.value}
      choices={{ boards, decks, deck: ifOffered(deck, decks) }}
      otherClasses={classes.filter((other) => other.id !== id)}
      setsHomework={homework !== undefined}
    />
  );
}

import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { boardChoices } from "@/lib/server/boards/find";
import { deckChoices, ifOffered } from "@/lib/server/decks/find";
import { suggestInvitees } from "@/lib/server/friends/list";
import { readLastGame } from "@/lib/server/games/last-game";
import { currentLanguage } from "@/lib/web/request-language";
import { requireViewer } from "@/lib/web/viewer";
import { rulesFromText, rulesOf } from "./house-rules";
import { NewGameForm } from "./new-game-form";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("newGame"))("title") };
}

type Props = {
  searchParams: Promise<Partial<Record<"board" | "rules" | "deck" | "invite" | "with", string | string[]>>>;
};

export default async function NewGamePage({ searchParams }: Props): Promise<ReactElement> {
  const { board, rules, deck, invite, with: withId } = await searchParams;
  const given = Object.entries({ board, rules, deck, invite, with: withId }).flatMap(([name, value]) =>
    value ? [[name, String(value)]] : [],
  );
  const wished = new URLSearchParams(given);
  const query = String(wished);
  const viewer = await requireViewer(query ? `/new?${query}` : "/new");
  const [boards, known, last] = await Promise.all([
    boardChoices(viewer, await currentLanguage(), wished.get("board") ?? undefined),
    suggestInvitees(viewer),
    readLastGame(viewer),
  ]);
  const decks = await deckChoices(viewer, wished.get("deck") ?? last?.deck ?? undefined);
  const boardIsGone = Boolean(board) && !boards.chosen;
  if (boards.chosen && rules) boards.chosen.rules = rulesFromText(String(rules), rulesOf(boards.chosen));
  const other = known.find(({ id }) => id === withId);
  const invited = {
    typed: other?.username ?? wished.get("invite") ?? "",
    guestIds: other && !other.username ? [other.id] : [],
  };
  return (
    <NewGameForm
      key={query}
      {...{ boards, decks, known, boardIsGone }}
      last={last && { ...last, deck: ifOffered(last.deck, decks) }}
      deck={wished.get("deck")}
      invite={invited}
    />
  );
}

import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { boardChoices } from "@/lib/server/boards/find";
import { suggestInvitees } from "@/lib/server/friends/list";
import { readLastGame } from "@/lib/server/games/last-game";
import { currentLanguage } from "@/lib/web/request-language";
import { requireViewer } from "@/lib/web/viewer";
import { NewGameForm } from "./new-game-form";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("newGame"))("title") };
}

type Props = { searchParams: Promise<{ board?: string | string[]; invite?: string | string[] }> };

export default async function NewGamePage({ searchParams }: Props): Promise<ReactElement> {
  const { board, invite } = await searchParams;
  const wished = { ...(board && { board: String(board) }), ...(invite && { invite: String(invite) }) };
  const query = String(new URLSearchParams(wished));
  const viewer = await requireViewer(query ? `/new?${query}` : "/new");
  const [boards, known, last] = await Promise.all([
    boardChoices(viewer, await currentLanguage(), wished.board),
    suggestInvitees(viewer),
    readLastGame(viewer),
  ]);
  const boardIsGone = Boolean(board) && !boards.chosen;
  return <NewGameForm key={query} {...{ boards, known, last, boardIsGone }} invite={wished.invite ?? ""} />;
}

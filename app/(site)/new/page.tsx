import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Notice } from "@/components/ui/notice";
import { PageHeading } from "@/components/ui/page-heading";
import { boardChoices } from "@/lib/server/boards/find";
import { suggestInvitees } from "@/lib/server/friends/list";
import { requireViewer } from "@/lib/web/viewer";
import { NewGameForm } from "./new-game-form";

export const metadata: Metadata = { title: "New game" };

type Props = { searchParams: Promise<{ board?: string | string[]; invite?: string | string[] }> };

export default async function NewGamePage({ searchParams }: Props): Promise<ReactElement> {
  const { board, invite } = await searchParams;
  const wished = { ...(board && { board: String(board) }), ...(invite && { invite: String(invite) }) };
  const query = String(new URLSearchParams(wished));
  const viewer = await requireViewer(query ? `/new?${query}` : "/new");
  const [boards, known] = await Promise.all([boardChoices(viewer, wished.board), suggestInvitees(viewer)]);
  return (
    <div className="mx-auto max-lg:max-w-2xl">
      <PageHeading title="New game" />
      <Notice className="mb-5">
        {board && !boards.chosen && "That board was deleted or is no longer shared. Pick another one below."}
      </Notice>
      <NewGameForm key={query} boards={boards} known={known} invite={wished.invite ?? ""} />
    </div>
  );
}

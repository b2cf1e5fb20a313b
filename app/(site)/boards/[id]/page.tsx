import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactElement } from "react";
import { describeBoard } from "@/components/board/words/describe-board";
import { PageHeading } from "@/components/ui/page-heading";
import { type FoundBoard, findBoard } from "@/lib/server/boards/find";
import { currentViewer } from "@/lib/web/viewer";
import { BoardActions } from "./board-actions";
import { BoardDetails } from "./board-details";

type Props = { params: Promise<{ id: string }> };

const load = cache(
  async (id: string): Promise<FoundBoard> => (await findBoard(await currentViewer(), id)) ?? notFound(),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { name, source } = await load((await params).id);
  return { title: name, robots: source === "gallery" ? undefined : "noindex" };
}

export default async function BoardPage({ params }: Props): Promise<ReactElement> {
  const found = await load((await params).id);
  const shareToken = found.source === "mine" ? found.shareToken : undefined;
  return (
    <>
      <PageHeading title={<bdi>{found.name}</bdi>} actions={<BoardActions saved={found} shareToken={shareToken} />}>
        <span className="print:hidden">{describeBoard(found.board)}.</span>
      </PageHeading>
      <BoardDetails id={found.id} board={found.board} />
    </>
  );
}

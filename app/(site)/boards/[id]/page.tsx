import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactElement } from "react";
import { type FoundBoard, findBoard } from "@/lib/server/boards/find";
import { currentLanguage } from "@/lib/web/request-language";
import { currentViewer } from "@/lib/web/viewer";
import { BoardDetails } from "./board-details";

type Props = { params: Promise<{ id: string }> };

const load = cache(
  async (id: string): Promise<FoundBoard> =>
    (await findBoard(await currentViewer(), id, await currentLanguage())) ?? notFound(),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { name, source } = await load((await params).id);
  return { title: name, robots: source === "gallery" ? undefined : "noindex" };
}

export default async function BoardPage({ params }: Props): Promise<ReactElement> {
  const found = await load((await params).id);
  return <BoardDetails saved={found} shareToken={found.source === "mine" ? found.shareToken : undefined} />;
}

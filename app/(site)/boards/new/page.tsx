import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { PageHeading } from "@/components/ui/page-heading";
import { findBoard } from "@/lib/server/boards/find";
import { requireViewer } from "@/lib/web/viewer";
import { Editor } from "../editor/editor";

export const metadata: Metadata = { title: "Draw a board" };

type Props = { searchParams: Promise<{ from?: string | string[] }> };

export default async function NewBoardPage({ searchParams }: Props): Promise<ReactElement> {
  const [from] = [(await searchParams).from].flat();
  const viewer = await requireViewer(from ? `/boards/new?from=${encodeURIComponent(from)}` : "/boards/new");
  const original = from ? ((await findBoard(viewer, from)) ?? notFound()) : null;
  const draftKey = `${viewer.id} ${original?.id ?? "new"}`;
  return (
    <>
      <PageHeading title="Draw a board" />
      <Editor
        key={draftKey}
        name={original?.name ?? "My board"}
        board={original?.board ?? { size: 100, jumps: [] }}
        draftKey={draftKey}
      />
    </>
  );
}

import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { Editor } from "@/app/(site)/boards/editor/editor";
import { PageHeading } from "@/components/ui/page-heading";
import { findBoard } from "@/lib/server/boards/find";
import { requireViewer } from "@/lib/web/viewer";

export const metadata: Metadata = { title: "Edit a board" };

export default async function EditBoardPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  const found = await findBoard(await requireViewer(`/boards/${id}/edit`), id);
  if (found?.source !== "mine") notFound();
  return (
    <>
      <PageHeading title="Edit a board" />
      <Editor id={found.id} name={found.name} board={found.board} draftKey={found.id} />
    </>
  );
}

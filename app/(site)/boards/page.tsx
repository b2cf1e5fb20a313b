import { FileUp, Pencil, WandSparkles } from "lucide-react";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { PageHeading } from "@/components/ui/page-heading";
import { gallery } from "@/lib/boards/gallery";
import { listMyBoards } from "@/lib/server/boards/find";
import { currentViewer } from "@/lib/web/viewer";
import { BoardCards } from "./board-cards";

export const metadata: Metadata = { title: "Boards" };

export default async function BoardsPage(): Promise<ReactElement> {
  const viewer = await currentViewer();
  const mine = viewer ? await listMyBoards(viewer) : [];
  return (
    <>
      <PageHeading
        title="Boards"
        actions={
          <>
            <ButtonLink href="/boards/new" variant="accent" className="max-sm:w-full">
              <Pencil /> Draw a board
            </ButtonLink>
            <ButtonLink href="/boards/generate" className="grow" size="small">
              <WandSparkles /> Generate
            </ButtonLink>
            <ButtonLink href="/boards/import" className="grow" size="small">
              <FileUp /> Import
            </ButtonLink>
          </>
        }
      >
        Pick one to play on, or make your own.
      </PageHeading>
      {viewer && (
        <section aria-labelledby="mine" className="mb-8">
          <h2 id="mine" className="mb-3 text-2xl">
            My boards
          </h2>
          {mine.length > 0 ? (
            <BoardCards boards={mine} />
          ) : (
            <p className="rounded-card border-2 border-line border-dashed p-4 text-center text-lg text-muted">
              None yet. Boards that you draw, generate or import are kept here.
            </p>
          )}
        </section>
      )}
      <section aria-labelledby="gallery">
        <h2 id="gallery" className="mb-3 text-2xl">
          Gallery
        </h2>
        <BoardCards boards={gallery} />
      </section>
    </>
  );
}

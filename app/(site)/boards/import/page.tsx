import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageHeading } from "@/components/ui/page-heading";
import { requireViewer } from "@/lib/web/viewer";
import { Importer } from "./importer";

export const metadata: Metadata = { title: "Import a board" };

export default async function ImportBoardPage(): Promise<ReactElement> {
  await requireViewer("/boards/import");
  return (
    <>
      <PageHeading title="Import a board">Paste a list of snakes and ladders, or choose a file.</PageHeading>
      <Importer />
    </>
  );
}

import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageHeading } from "@/components/ui/page-heading";
import { requireViewer } from "@/lib/web/viewer";
import { Generator } from "./generator";

export const metadata: Metadata = { title: "Generate a board" };

export default async function GenerateBoardPage(): Promise<ReactElement> {
  await requireViewer("/boards/generate");
  return (
    <>
      <PageHeading title="Generate a board">Say how long a game should take, and get a board to match.</PageHeading>
      <Generator />
    </>
  );
}

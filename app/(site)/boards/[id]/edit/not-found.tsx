"use client";

import type { ReactElement } from "react";
import { type Design, Editor } from "@/app/(site)/boards/editor/editor";
import { OrphanedEdits } from "@/components/editing/orphaned-edits";

export default function BoardNotFound(): ReactElement {
  return <OrphanedEdits<Design> editor={(saved, keptAs) => <Editor saved={saved} keptAs={keptAs} />} />;
}

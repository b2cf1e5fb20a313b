"use client";

import type { ReactElement } from "react";
import { Editor } from "@/app/(site)/decks/editor/editor";
import { OrphanedEdits } from "@/components/editing/orphaned-edits";
import type { Deck } from "@/lib/decks/deck";

export default function DeckNotFound(): ReactElement {
  return <OrphanedEdits<Deck> editor={(saved, keptAs) => <Editor saved={saved} keptAs={keptAs} />} />;
}

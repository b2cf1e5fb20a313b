"use client";

import { ScanSearch } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { BoardView } from "@/components/board/board-view";
import { useBoardWords } from "@/components/board/words/use-board-words";
import { ImportBox, ImportNotes, useImportText } from "@/components/editing/import-box";
import { SaveForm } from "@/components/editing/save-form";
import { askWorker } from "@/components/odds/ask-worker";
import { useOdds } from "@/components/odds/use-odds";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { limits } from "@/lib/contracts/limits";
import { openFileAction, saveBoardAction } from "../actions";
import { Updating } from "../updating";

export function Importer(): ReactElement {
  const t = useTranslations("boards.importer");
  const editing = useTranslations("editing.import");
  const { describeBoard } = useBoardWords();
  const source = useImportText("board");
  const { text, file, tooLarge } = source;
  const { answer, stale } = useOdds("read", text.trim() === "" || tooLarge ? null : text);
  const read = answer?.ok ? answer.value : null;
  return (
    <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
      <ImportBox
        source={source}
        open={openFileAction}
        read={(input) => askWorker({ name: "read", input }, new AbortController().signal)}
        hint={t("hint")}
        example={"4, 14\n28, 84\n47, 26"}
        problem={answer?.ok === false ? answer.error : undefined}
      />
      {read ? (
        <Card title={t("question")} aria-label={editing("preview")} className="space-y-3">
          <p role="status" className="font-bold">
            {describeBoard(read.board)}
          </p>
          <ImportNotes notes={[...(file?.notes ?? []), ...read.notes]} />
          <Updating stale={stale}>
            <BoardView board={read.board} />
          </Updating>
          <SaveForm
            shelf="boards"
            keptAs="imported-board"
            suggestion={[...(read.name?.trim() || file?.name.trim() || t("suggestion"))]
              .slice(0, limits.boardName)
              .join("")}
            save={stale ? null : (input, attempt) => saveBoardAction({ ...input, board: read.board }, attempt)}
            onSaved={() => source.setText(null)}
          />
        </Card>
      ) : (
        <Card>
          <EmptyState icon={<ScanSearch />} title={t("empty")}>
            {editing("nothingSaved")}
          </EmptyState>
        </Card>
      )}
    </div>
  );
}

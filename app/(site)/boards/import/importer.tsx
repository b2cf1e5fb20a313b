"use client";

import { ScanSearch } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { BoardView } from "@/components/board/board-view";
import { useBoardWords } from "@/components/board/words/use-board-words";
import { ImportBox, ImportNotes } from "@/components/editing/import-box";
import { SaveForm } from "@/components/editing/save-form";
import { TablePreview } from "@/components/editing/table-preview";
import { useImportSource } from "@/components/editing/use-import-source";
import { askWorker } from "@/components/odds/ask-worker";
import { useOdds } from "@/components/odds/use-odds";
import { EmptyState } from "@/components/ui/empty-state";
import { Panel } from "@/components/ui/panel";
import type { BoardUse } from "@/lib/boards/read/sheet";
import { limits } from "@/lib/contracts/limits";
import type { Result } from "@/lib/contracts/result";
import type { Sheet } from "@/lib/files/text";
import { openFileAction, saveBoardAction } from "../actions";
import { Updating } from "../updating";

async function trySheets(sheets: Sheet[]): Promise<{ sheet: Sheet; result: Result<unknown> }> {
  const tried = await askWorker({ name: "trySheets", input: sheets }, new AbortController().signal);
  return tried.ok ? tried.value : { sheet: { name: "", text: "", notes: [] }, result: tried };
}

export function Importer(): ReactElement {
  const t = useTranslations("boards.importer");
  const editing = useTranslations("editing.import");
  const { describeBoard } = useBoardWords();
  const source = useImportSource<BoardUse>("import:board");
  const { text, choices, tooLarge } = source;
  const { answer, stale } = useOdds("read", text.trim() === "" || tooLarge ? null : { text, choices });
  const result = answer?.ok ? answer.value.result : answer;
  const read = result?.ok ? result.value : null;
  return (
    <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
      <ImportBox
        source={source}
        open={openFileAction}
        read={trySheets}
        hint={t("hint")}
        example={"4, 14\n28, 84\n47, 26"}
        problem={result?.ok === false ? result.error : undefined}
      >
        {answer?.ok && (
          <TablePreview source={source} table={answer.value.table} uses={["from", "to"]} hasProblem={!read} />
        )}
      </ImportBox>
      {read ? (
        <Panel title={t("question")} aria-label={editing("preview")} className="space-y-3">
          <p role="status" className="font-bold">
            {describeBoard(read.board)}
          </p>
          <ImportNotes notes={[...source.notes, ...read.notes]} />
          <Updating stale={stale}>
            <BoardView board={read.board} />
          </Updating>
          <SaveForm
            library="boards"
            keptAs="imported-board"
            suggestion={[...(read.name?.trim() || source.fileName || t("suggestion"))]
              .slice(0, limits.boardName)
              .join("")}
            save={stale ? null : (input, attempt) => saveBoardAction({ ...input, board: read.board }, attempt)}
            onSaved={() => source.setText(null)}
          />
        </Panel>
      ) : (
        <Panel>
          <EmptyState icon={<ScanSearch />} title={t("empty")}>
            {editing("nothingSaved")}
          </EmptyState>
        </Panel>
      )}
    </div>
  );
}

import type { ReactElement } from "react";
import { BoardView } from "@/components/board/board-view";
import { describeBoard } from "@/components/board/words/describe-board";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import type { ReadBoard } from "@/lib/boards/read-board";
import { limits } from "@/lib/contracts/limits";
import { SaveForm } from "../save-form";

/** What was read and what was guessed, to check before saving. */
export function Preview({
  read: { board, notes, name },
  fileName,
}: {
  read: ReadBoard;
  fileName: string | null;
}): ReactElement {
  const suggested = [...(name ?? fileName ?? "Imported board")].slice(0, limits.boardName).join("");
  return (
    <Card title="Is this your board?" aria-label="Preview" className="space-y-3">
      <p role="status" className="font-bold">
        {describeBoard(board)}.
      </p>
      {notes.length > 0 && (
        <Notice>
          <ul className="space-y-1">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </Notice>
      )}
      <div>
        <BoardView board={board} />
      </div>
      <SaveForm key={suggested} name={suggested} board={board} />
    </Card>
  );
}

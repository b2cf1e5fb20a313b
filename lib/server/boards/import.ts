import { readBoard } from "@/lib/boards/read-board";
import type { Result } from "@/lib/contracts/result";
import type { Board } from "@/lib/engine/board";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { readFile, SHORT_TEXT } from "@/lib/server/files/open-file";
import { onThread } from "@/lib/server/threads/on-thread";

/** Stores nothing: the caller shows the board, and saves it if it is wanted. */
export function readBoardFile(viewer: Viewer, bytes: Uint8Array): Promise<Result<{ board: Board; notes: string[] }>> {
  return readFile(viewer, bytes, "invalid_board", (text) =>
    text.length > SHORT_TEXT ? onThread("readBoard", text, "request") : readBoard(text),
  );
}

import type { Result } from "@/lib/contracts/result";
import type { Board } from "@/lib/engine/board";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { readFile } from "@/lib/server/files/open-file";
import { onThread } from "@/lib/server/threads/on-thread";

/** Stores nothing: the caller shows the board, and saves it if it is wanted. */
export function readBoardFile(viewer: Viewer, bytes: Uint8Array): Promise<Result<{ board: Board; notes: string[] }>> {
  return readFile(viewer, bytes, "invalid_board", (sheets) => onThread("readBoardSheets", sheets, "request"));
}

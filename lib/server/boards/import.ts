import type { ReadBoard } from "@/lib/boards/read-board";
import type { Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { compute } from "@/lib/server/odds/compute";

/** Stores nothing: the caller shows the board, and saves it if it is wanted. */
export async function readBoardFile(viewer: Viewer, bytes: Uint8Array): Promise<Result<ReadBoard>> {
  const allowed = await checkLimit("costly", viewer.id);
  return allowed.ok ? compute({ name: "read", input: bytes }, "request") : allowed;
}

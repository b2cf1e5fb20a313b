import { boards } from "@/db/schema/boards";
import type { SaveBoardInput } from "@/lib/contracts/boards";
import { limits } from "@/lib/contracts/limits";
import { fail, type Result } from "@/lib/contracts/result";
import type { Board } from "@/lib/engine/board";
import { parseBoard } from "@/lib/engine/board";
import { defaultRules, makeRules, type Rules } from "@/lib/engine/rules";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { deleteFrom, type Library, saveOn, shareFrom } from "@/lib/server/files/library";
import { readFile } from "@/lib/server/files/open-file";
import { onThread } from "@/lib/server/threads/on-thread";

const library: Library<typeof boards> = {
  table: boards,
  room: limits.savedBoards,
  refusals: {
    notYours: fail("not_found", "boardFailures.notYours"),
    changed: fail("wrong_moment", "boardFailures.changed"),
    full: fail("invalid_input", "boardFailures.tooManyBoards", { values: { max: limits.savedBoards } }),
  },
};

function unusualRules(rules: Rules): Partial<Rules> | null {
  const unusual = Object.entries(rules).filter(([field, value]) => defaultRules[field as keyof Rules] !== value);
  return unusual.length > 0 ? Object.fromEntries(unusual) : null;
}

/** Checks the shape only. Whether a board can be finished depends on the rules, so that waits for a game. */
export async function saveBoard(viewer: Viewer, input: SaveBoardInput): Promise<Result<{ id: string }>> {
  const [board, rules] = [parseBoard(input.board, { chains: false }), makeRules(input.rules)];
  if (!board.ok) return board;
  if (!rules.ok) return rules;
  return saveOn(library, viewer, input, { name: input.name, board: board.value, rules: unusualRules(rules.value) });
}

export function deleteBoard(viewer: Viewer, { id }: { id: string }): Promise<Result> {
  return deleteFrom(library, viewer, id);
}

export function shareBoard(viewer: Viewer, input: { id: string; shared: boolean }): ReturnType<typeof shareFrom> {
  return shareFrom(library, viewer, input);
}

/** Stores nothing: the caller shows the board, and saves it if it is wanted. */
export function readBoardFile(viewer: Viewer, bytes: Uint8Array): Promise<Result<{ board: Board; notes: string[] }>> {
  return readFile(viewer, bytes, "invalid_board", (sheets) => onThread("readBoardSheets", sheets, "request"));
}

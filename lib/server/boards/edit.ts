import { and, eq, type SQL, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { databaseNow } from "@/db/columns";
import { users } from "@/db/schema/accounts";
import { boards } from "@/db/schema/boards";
import type { SaveBoardInput } from "@/lib/contracts/boards";
import { limits } from "@/lib/contracts/limits";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { type Board, parseBoard } from "@/lib/engine/board";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { makeSecret } from "@/lib/server/platform/secrets";

const noSuchBoard = fail("not_found", "That board isn't one of yours. It may have been deleted.");

function ownedBy(viewer: Viewer, id: string): SQL | undefined {
  return and(eq(boards.id, id), eq(boards.ownerId, viewer.id));
}

function addBoard(viewer: Viewer, name: string, board: Board): Promise<Result<{ id: string }>> {
  return db().transaction(async (tx) => {
    // One person's saves queue on their own row, so that two at once can't both take the last place.
    await tx.select({ id: users.id }).from(users).where(eq(users.id, viewer.id)).for("no key update");
    if ((await tx.$count(boards, eq(boards.ownerId, viewer.id))) >= limits.savedBoards) {
      return fail("invalid_input", `You can keep ${limits.savedBoards} boards. Delete one to make room.`);
    }
    const [added] = await tx.insert(boards).values({ ownerId: viewer.id, name, board }).returning({ id: boards.id });
    return added ? ok(added) : noSuchBoard;
  });
}

/** Checks the shape only. Whether a board can be finished depends on the rules, so that waits for a game. */
export async function saveBoard(viewer: Viewer, input: SaveBoardInput): Promise<Result<{ id: string }>> {
  const board = parseBoard(input.board, { chains: false });
  if (!board.ok) return board;
  if (!input.id) return addBoard(viewer, input.name, board.value);
  const [saved] = await db()
    .update(boards)
    .set({ name: input.name, board: board.value, updatedAt: databaseNow })
    .where(ownedBy(viewer, input.id))
    .returning({ id: boards.id });
  return saved ? ok(saved) : noSuchBoard;
}

export async function deleteBoard(viewer: Viewer, { id }: { id: string }): Promise<Result<null>> {
  const [deleted] = await db().delete(boards).where(ownedBy(viewer, id)).returning({ id: boards.id });
  return deleted ? ok(null) : noSuchBoard;
}

/** Sharing twice keeps the link. Stopping ends it for good: the next one is different. */
export async function shareBoard(
  viewer: Viewer,
  { id, shared }: { id: string; shared: boolean },
): Promise<Result<{ shareToken: string | null }>> {
  const [changed] = await db()
    .update(boards)
    .set({ shareToken: shared ? sql`coalesce(${boards.shareToken}, ${makeSecret(16)})` : null })
    .where(ownedBy(viewer, id))
    .returning({ shareToken: boards.shareToken });
  return changed ? ok(changed) : noSuchBoard;
}

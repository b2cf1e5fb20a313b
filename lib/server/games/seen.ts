import { and, eq, type SQL, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { databaseNow } from "@/db/columns";
import { games } from "@/db/schema/games";
import { members } from "@/db/schema/members";
import type { GameInput } from "@/lib/contracts/game-inputs";
import { isUuid } from "@/lib/contracts/ids";
import { ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { noSuchGame } from "./refusals";

function membership(viewer: Viewer, gameId: string): SQL | undefined {
  return isUuid(gameId) ? and(eq(members.gameId, gameId), eq(members.userId, viewer.id)) : sql`false`;
}

/** Notes how far someone has watched, for their other devices, and that they are looking, which holds alerts back. */
export async function markSeen(viewer: Viewer, { gameId, seq }: GameInput & { seq: number }): Promise<Result> {
  const lastSeq = db().select({ lastSeq: games.lastSeq }).from(games).where(eq(games.id, members.gameId));
  const marked = await db()
    .update(members)
    .set({ seenSeq: sql`greatest(${members.seenSeq}, least(${seq}, ${lastSeq}))`, seenAt: databaseNow })
    .where(membership(viewer, gameId))
    .returning({ gameId: members.gameId });
  return marked.length > 0 ? ok(null) : noSuchGame();
}

export async function readSeenSeq(viewer: Viewer, gameId: string): Promise<number> {
  const [row] = await db().select({ seenSeq: members.seenSeq }).from(members).where(membership(viewer, gameId));
  return row?.seenSeq ?? 0;
}

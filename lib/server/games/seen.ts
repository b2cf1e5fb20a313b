import { and, eq, sql } from "drizzle-orm";
import { prepared } from "@/db/client";
import { databaseNow } from "@/db/columns";
import { games } from "@/db/schema/games";
import { members } from "@/db/schema/members";
import type { GameInput } from "@/lib/contracts/game-inputs";
import { isUuid } from "@/lib/contracts/ids";
import { ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { noSuchGame } from "./refusals";

const membership = and(eq(members.gameId, sql.placeholder("gameId")), eq(members.userId, sql.placeholder("userId")));

// Everyone who is watching sends this after a roll, so it runs more often than the roll itself.
const mark = prepared((database) => {
  const lastSeq = database.select({ lastSeq: games.lastSeq }).from(games).where(eq(games.id, members.gameId));
  const reached = sql`least(${sql.placeholder("seq")}, ${lastSeq})`;
  return database
    .update(members)
    .set({ seenSeq: sql`greatest(${members.seenSeq}, ${reached})`, seenAt: databaseNow })
    .where(membership)
    .returning({ gameId: members.gameId })
    .prepare("mark_seen");
});

const seenSeq = prepared((database) =>
  database.select({ seenSeq: members.seenSeq }).from(members).where(membership).prepare("seen_seq"),
);

/** Notes how far someone has watched, for their other devices, and that they are looking, which holds alerts back. */
export async function markSeen(viewer: Viewer, { gameId, seq }: GameInput & { seq: number }): Promise<Result> {
  const marked = isUuid(gameId) ? await mark().execute({ gameId, userId: viewer.id, seq }) : [];
  return marked.length > 0 ? ok(null) : noSuchGame();
}

export async function readSeenSeq(viewer: Viewer, gameId: string): Promise<number> {
  const [row] = isUuid(gameId) ? await seenSeq().execute({ gameId, userId: viewer.id }) : [];
  return row?.seenSeq ?? 0;
}

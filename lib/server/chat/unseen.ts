import { and, eq, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { readClock } from "@/db/clock";
import { outbox } from "@/db/schema/notifications";
import { HOUR, MINUTE } from "@/lib/contracts/limits";
import { later } from "@/lib/server/games/clock";
import { loadMembers } from "@/lib/server/games/load";
import { runtime } from "@/lib/server/platform/runtime";
import type { Room } from "./rooms";

// Someone with messages to see has one row in the outbox for each room and channel, dated from the first of them.

const GATHERED_FOR = { push: 2 * MINUTE, email: HOUR };

/** Call it in the message's commit, before storing it or with the moment that it will carry. */
export async function alertRoom(tx: Database, { key, names }: Room, authorId: string, at?: Date): Promise<void> {
  const createdAt = at ?? (await readClock(tx));
  const channels = runtime().settings.SMTP_URL ? (["push", "email"] as const) : (["push"] as const);
  const rows = (await loadMembers([...names.keys()], tx)).flatMap((person) =>
    channels
      .filter((channel) => person.id !== authorId && person[channel])
      .map((channel) => {
        const dueAt = later(createdAt, GATHERED_FOR[channel]);
        return { ...key, userId: person.id, kind: "chat" as const, channel, createdAt, dueAt };
      }),
  );
  if (rows.length === 0) return;
  const { userId, gameId, groupId, kind, channel } = outbox;
  const clash =
    "gameId" in key
      ? { target: [userId, gameId, kind, channel] }
      : { target: [userId, groupId, kind, channel], targetWhere: sql`game_id is null` };
  await tx
    .insert(outbox)
    .values(rows)
    .onConflictDoUpdate({ ...clash, set: { id: sql`excluded.id` } });
}

export async function markCircleChatSeen(userId: string, groupId: string): Promise<void> {
  await db()
    .delete(outbox)
    .where(and(eq(outbox.userId, userId), eq(outbox.groupId, groupId), eq(outbox.kind, "chat")));
}

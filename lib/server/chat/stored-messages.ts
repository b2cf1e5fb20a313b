// Keeps messages with their authors. Games and groups call these as their players come, go and change devices.

import { and, arrayOverlaps, eq, getTableColumns, inArray, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { messages } from "@/db/schema/chat";
import { games } from "@/db/schema/games";
import { groups } from "@/db/schema/groups";
import { reports } from "@/db/schema/owner";
import { inPages } from "@/lib/server/platform/json-pieces";

export type RoomKey = { gameId: string } | { groupId: string };
export type MessageRow = typeof messages.$inferSelect;

/** A user, or by their id in a room a child or a pupil. */
export type Author = { userId: string } | { playerId: string };

export function inRoom(room: RoomKey): SQL {
  return "gameId" in room ? eq(messages.gameId, room.gameId) : eq(messages.groupId, room.groupId);
}

function writtenBy(author: Author): SQL {
  return "playerId" in author
    ? arrayOverlaps(messages.playerIds, [author.playerId])
    : eq(messages.userId, author.userId);
}

/** With the reports that quote a child or a pupil. Those about a user go with the account. */
export async function eraseMessages(tx: Database, room: RoomKey, author: Author): Promise<void> {
  await tx.delete(messages).where(and(inRoom(room), writtenBy(author)));
  if ("playerId" in author) await tx.delete(reports).where(arrayOverlaps(reports.playerIds, [author.playerId]));
}

/** When their author goes to another device, or with null to none. */
export async function moveMessages(tx: Database, room: RoomKey, author: Author, userId: string | null): Promise<void> {
  await tx
    .update(messages)
    .set({ userId })
    .where(and(inRoom(room), writtenBy(author)));
}

/** Of the games that `which` picks, the messages of pupils who are on no device. */
export async function eraseUnheldMessages(which: SQL): Promise<void> {
  const gameIds = db().select({ id: games.id }).from(games).where(which);
  await db()
    .delete(messages)
    .where(and(isNull(messages.userId), inArray(messages.gameId, gameIds)));
}

/** What a user and those on their device wrote, in games or in circles, also in ones that they have left. */
export async function* exportMessages(userId: string, rooms: "gameId" | "groupId"): AsyncGenerator<object> {
  const { id, at, [rooms]: roomId } = messages;
  const rows = inPages<MessageRow & { circle: string | null }>((last, limit) => {
    const later = last && sql`(${at}, ${roomId}, ${id}) > (${last.at.toISOString()}, ${last[rooms]}, ${last.id})`;
    return db()
      .select({ ...getTableColumns(messages), circle: groups.name })
      .from(messages)
      .leftJoin(groups, eq(groups.id, messages.groupId))
      .where(and(writtenBy({ userId }), isNotNull(roomId), later))
      .orderBy(at, roomId, id)
      .limit(limit);
  });
  for await (const { gameId, circle, playerIds, text, reaction, at } of rows) {
    yield { ...(gameId ? { gameId } : { circle }), playerIds, text, reaction, at };
  }
}

// A room is the chat of a game or of a group.

import { eq, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { groupMembers, groups } from "@/db/schema/groups";
import { withDistinctNames } from "@/lib/contracts/distinct-names";
import { circleSubject } from "@/lib/contracts/groups";
import { isUuid } from "@/lib/contracts/ids";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { policyOf } from "@/lib/games/policy";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { changeGame } from "@/lib/server/games/change";
import { readStoredGame } from "@/lib/server/games/read";
import { memberIds, memberIn, type StoredGame, seatsOf } from "@/lib/server/games/stored-game";
import { publishChange } from "@/lib/server/platform/broadcast";
import type { RoomKey } from "./stored-messages";

export type Room = {
  key: RoomKey;
  /** The users in it, each with the name that they have here. */
  names: Map<string, string>;
  /** The children and pupils in it, and whose device each plays on. */
  players: { id: string; name: string; userId: string | null }[];
  /** A device that holds pupils is nobody itself, and speaks only for them. */
  tablets: boolean;
  /** Whether the messages of someone who has left are still shown. A host removes a player to be rid of them. */
  showsFormer: boolean;
};

/** Where a chat is on screen: a game, which may show its circle's chat, or a circle's page. */
export type Place = { gameId: string } | { circleId: string };

export function gameRoom(stored: StoredGame): Room {
  const nameOf = (userId: string): string =>
    (seatsOf(stored, userId).find(({ kind }) => kind !== "local") ?? memberIn(stored, userId))?.name ?? "";
  return {
    key: { gameId: stored.game.id },
    names: new Map([...memberIds(stored)].map((userId) => [userId, nameOf(userId)])),
    players: stored.seats.filter(({ kind }) => kind === "local"),
    tablets: !policyOf(stored.game.origin).managesLocalSeats,
    showsFormer: false,
  };
}

export async function groupRoom(groupId: string): Promise<Room> {
  const rows = await db()
    .select({
      id: groupMembers.id,
      name: sql<string>`coalesce(${groupMembers.name}, ${users.displayName})`,
      userId: groupMembers.userId,
      holderId: groupMembers.holderId,
    })
    .from(groupMembers)
    .leftJoin(users, eq(users.id, groupMembers.userId))
    .where(eq(groupMembers.groupId, groupId))
    .orderBy(groupMembers.joinedAt, groupMembers.name, groupMembers.id);
  const members = withDistinctNames(rows);
  return {
    key: { groupId },
    names: new Map(members.flatMap(({ userId, name }) => (userId ? [[userId, name]] : []))),
    players: members.flatMap(({ id, name, userId, holderId }) => (userId ? [] : { id, name, userId: holderId })),
    tablets: false,
    showsFormer: true,
  };
}

/** Someone who played a circle's game but isn't in the circle has the game's own chat, from before it was a circle's. */
export async function roomOfGame(viewer: Viewer, stored: StoredGame): Promise<Room> {
  const { origin, groupId } = stored.game;
  const shared = groupId && policyOf(origin).chatRoom === "group" ? await groupRoom(groupId) : null;
  return shared?.names.has(viewer.id) ? shared : gameRoom(stored);
}

export async function openRoom(viewer: Viewer, place: Place): Promise<Result<Room>> {
  if ("gameId" in place) {
    const stored = await readStoredGame({ viewer }, place.gameId);
    return stored.ok ? ok(await roomOfGame(viewer, stored.value)) : stored;
  }
  const room = isUuid(place.circleId) ? await groupRoom(place.circleId) : null;
  return room?.names.has(viewer.id) ? ok(room) : fail("not_found", "circleFailures.noSuchCircle");
}

/** Raises the room's revision and runs `write` in the same commit. Open screens then fetch the chat again. */
export async function changeRoom(
  key: RoomKey,
  write: (tx: Database, revision: number) => PromiseLike<unknown>,
): Promise<Result<unknown>> {
  if ("gameId" in key) {
    return changeGame(key.gameId, (draft) => {
      draft.game.chatRevision += 1;
      draft.writes.push((tx) => write(tx, draft.game.chatRevision));
      return null;
    });
  }
  await db().transaction(async (tx) => {
    const [raised] = await tx
      .update(groups)
      .set({ chatRevision: sql`${groups.chatRevision} + 1` })
      .where(eq(groups.id, key.groupId))
      .returning({ revision: groups.chatRevision });
    if (raised) await write(tx, raised.revision);
  });
  publishChange([...(await groupRoom(key.groupId)).names.keys()], circleSubject(key.groupId, "chat"));
  return ok(null);
}

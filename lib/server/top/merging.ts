import { and, eq, inArray, isNull, ne, notInArray, or, type SQL, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { sessions, users } from "@/db/schema/accounts";
import { boards } from "@/db/schema/boards";
import { messages } from "@/db/schema/chat";
import { circleGames, scores } from "@/db/schema/circles";
import { deckCopies, decks } from "@/db/schema/decks";
import { blocks } from "@/db/schema/friends";
import { games } from "@/db/schema/games";
import { groupMembers, groups } from "@/db/schema/groups";
import { members, nextGameRequests } from "@/db/schema/members";
import { pushSubscriptions } from "@/db/schema/notifications";
import { reports, suspensions } from "@/db/schema/owner";
import type { HandOverInput } from "@/lib/contracts/circles";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { ifTablet } from "@/lib/server/accounts/guests";
import { suspendedAmong } from "@/lib/server/accounts/suspension";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { inRoom, moveMessages, type RoomKey } from "@/lib/server/chat/stored-messages";
import { addScores } from "@/lib/server/circles/scores";
import { asMember, changeCircle, unlessOwner } from "@/lib/server/circles/stored-circle";
import { movePlayer } from "@/lib/server/games/players";
import { changeSeats, seatsOfMember } from "@/lib/server/groups/seats";
import { noSuchMember } from "@/lib/server/groups/stored-group";
import { type FollowUp, recordFollowUp, withFollowUps } from "@/lib/server/platform/follow-ups";
import { removeUser } from "./deletion";

// A guest who turns out to be someone else here is merged into them: everything moves, and the guest is deleted.

type Merge = { guestId: string; heirId: string };

/** A game that is still to be scored counts once, for the seat that the heir has in it. */
async function pointSeatsAt(circleId: string, memberId: string, heirsId: string): Promise<void> {
  const unscored = await db()
    .select({ id: circleGames.gameId })
    .from(circleGames)
    .where(and(eq(circleGames.groupId, circleId), eq(circleGames.tallied, false)));
  await changeSeats(await seatsOfMember(db(), memberId), ({ game, seats }, seat) => {
    const isSecond = seats.some(({ groupMemberId }) => groupMemberId === heirsId);
    seat.groupMemberId = isSecond && unscored.some(({ id }) => id === game.id) ? null : heirsId;
  });
}

/** Where both are members they become one, with the sum of their points and the earlier place in the list. */
async function moveMemberships({ guestId, heirId }: Merge, which?: SQL): Promise<void> {
  const all = await db()
    .select()
    .from(groupMembers)
    .where(and(inArray(groupMembers.userId, [guestId, heirId]), which));
  for (const { id, groupId, joinedAt } of all.filter(({ userId }) => userId === guestId)) {
    const heirs = all.find((other) => other.groupId === groupId && other.userId === heirId);
    if (heirs) await pointSeatsAt(groupId, id, heirs.id);
    await changeCircle(groupId, async (tx) => {
      await tx
        .update(groups)
        .set({ ownerId: heirId })
        .where(and(eq(groups.id, groupId), eq(groups.ownerId, guestId)));
      if (!heirs) {
        await tx.update(groupMembers).set({ userId: heirId }).where(eq(groupMembers.id, id));
        return ok(null);
      }
      for (const { season, ...score } of await tx.delete(scores).where(eq(scores.memberId, id)).returning())
        await addScores(tx, season, [{ ...score, memberId: heirs.id }]);
      if (joinedAt < heirs.joinedAt)
        await tx.update(groupMembers).set({ joinedAt }).where(eq(groupMembers.id, heirs.id));
      await tx.delete(groupMembers).where(eq(groupMembers.id, id));
      return ok(null);
    });
  }
}

async function giveBlocks(
  tx: Database,
  { guestId, heirId }: Merge,
  theirs: (typeof blocks.$inferSelect)[],
): Promise<void> {
  const moved = theirs
    .map((block) => (block.blockerId === guestId ? { ...block, blockerId: heirId } : { ...block, blockedId: heirId }))
    .filter(({ blockerId, blockedId }) => blockerId !== blockedId);
  if (moved.length > 0) await tx.insert(blocks).values(moved).onConflictDoNothing();
}

/** Blocks and reports move too, so that a merge is no way to shake one off. */
async function moveBelongings(tx: Database, { guestId, heirId }: Merge): Promise<void> {
  const owners = [
    groupMembers.holderId,
    messages.userId,
    boards.ownerId,
    decks.ownerId,
    deckCopies.chosenBy,
    reports.authorId,
    reports.reporterId,
  ];
  for (const owner of owners)
    await tx.execute(
      sql`update ${owner.table} set ${sql.identifier(owner.name)} = ${heirId} where ${eq(owner, guestId)}`,
    );
  const asked = await tx.delete(nextGameRequests).where(eq(nextGameRequests.userId, guestId)).returning();
  const moved = asked.map((request) => ({ ...request, userId: heirId }));
  if (moved.length > 0) await tx.insert(nextGameRequests).values(moved).onConflictDoNothing();
  const theirs = await tx
    .delete(blocks)
    .where(or(eq(blocks.blockerId, guestId), eq(blocks.blockedId, guestId)))
    .returning();
  await giveBlocks(tx, { guestId, heirId }, theirs);
}

export const mergeGuest: FollowUp<Merge> = {
  kind: "merge-guest",
  async run(merge) {
    const [heir] = await db().select().from(users).where(eq(users.id, merge.heirId));
    if (heir) {
      await db().transaction((tx) => moveBelongings(tx, merge));
      await moveMemberships(merge);
      await movePlayer(merge.guestId, heir);
    }
    await removeUser(merge.guestId, { keepName: true });
  },
};

/** False unless one is a guest and the other someone else, and neither is locked out. */
async function lockBoth(tx: Database, { guestId, heirId }: Merge): Promise<boolean> {
  const both = await tx
    .select({ id: users.id })
    .from(users)
    .where(or(and(eq(users.id, guestId), isNull(users.usernameKey)), eq(users.id, heirId)))
    .orderBy(users.id)
    .for("no key update");
  return both.length === 2 && (await suspendedAmong([guestId, heirId], tx)).size === 0;
}

/**
 * The caller has made sure that the two are one person. Once this commits the guest is locked out, and the rest follows
 * by itself. False, with nothing done, if they can't be merged.
 */
export async function beginMerge(tx: Database, { guestId, heirId }: Merge): Promise<boolean> {
  if (!(await lockBoth(tx, { guestId, heirId }))) return false;
  await tx.insert(suspensions).values({ userId: guestId });
  await tx.delete(sessions).where(eq(sessions.userId, guestId));
  await recordFollowUp(tx, mergeGuest, { guestId, heirId });
  return true;
}

/** A browser that was signed in has signed in again, by any door. A guest who was there is merged into the newcomer. */
export async function replaceSignIn(before: Viewer, after: Viewer): Promise<void> {
  if (before.sessionId === after.sessionId) return;
  const merges = before.id !== after.id && before.username === null && !(await ifTablet(before));
  await withFollowUps(async (tx) => {
    // The same person still wants this browser's alerts, which would end with the old session.
    if (merges || before.id === after.id) {
      await tx
        .update(pushSubscriptions)
        .set({ userId: after.id, sessionId: after.sessionId })
        .where(eq(pushSubscriptions.sessionId, before.sessionId));
    }
    if (merges) await beginMerge(tx, { guestId: before.id, heirId: after.id });
    await tx.delete(sessions).where(eq(sessions.id, before.sessionId));
  });
}

type HandOver = Merge & { room: RoomKey };

function gamesIn(room: RoomKey): SQL {
  return "gameId" in room ? eq(games.id, room.gameId) : eq(games.groupId, room.groupId);
}

/** Blocks between the guest and the others there hold for the heir too. */
async function copyBlocks(tx: Database, { guestId, heirId, room }: HandOver): Promise<void> {
  const there =
    "gameId" in room
      ? tx.select({ id: members.userId }).from(members).where(eq(members.gameId, room.gameId))
      : tx.select({ id: groupMembers.userId }).from(groupMembers).where(eq(groupMembers.groupId, room.groupId));
  const made = and(eq(blocks.blockerId, guestId), inArray(blocks.blockedId, there));
  const received = and(eq(blocks.blockedId, guestId), inArray(blocks.blockerId, there));
  await giveBlocks(tx, { guestId, heirId }, await tx.select().from(blocks).where(or(made, received)));
}

/** Moves what a guest has in one game, or in one circle and its games. They keep all else. */
export const handOverRoom: FollowUp<HandOver> = {
  kind: "hand-over-room",
  async run(handOver) {
    const { guestId, heirId, room } = handOver;
    const [heir] = await db().select().from(users).where(eq(users.id, heirId));
    if (!heir) return;
    await copyBlocks(db(), handOver);
    if ("groupId" in room) {
      await changeCircle(room.groupId, async (tx) => {
        const children = and(eq(groupMembers.groupId, room.groupId), eq(groupMembers.holderId, guestId));
        await tx.update(groupMembers).set({ holderId: heirId }).where(children);
        await moveMessages(tx, room, { userId: guestId }, heirId);
        return ok(null);
      });
      await moveMemberships(handOver, eq(groupMembers.groupId, room.groupId));
    }
    await movePlayer(guestId, heir, gamesIn(room));
  },
};

async function hasMoreThan(tx: Database, guestId: string, room: RoomKey): Promise<boolean> {
  const itsGames = tx.select({ id: games.id }).from(games).where(gamesIn(room));
  const isMember = or(eq(groupMembers.userId, guestId), eq(groupMembers.holderId, guestId));
  const isHere = sql`${inRoom(room)} or ${inArray(messages.gameId, itsGames)}`;
  const elsewhere = [
    tx.$count(members, and(eq(members.userId, guestId), notInArray(members.gameId, itsGames))),
    tx.$count(groupMembers, and(isMember, "groupId" in room ? ne(groupMembers.groupId, room.groupId) : undefined)),
    tx.$count(messages, and(eq(messages.userId, guestId), sql`(${isHere}) is not true`)),
    tx.$count(boards, eq(boards.ownerId, guestId)),
    tx.$count(decks, eq(decks.ownerId, guestId)),
  ];
  return (await Promise.all(elsewhere)).some((count) => count > 0);
}

/**
 * On another person's word that the two are one. That person could be lying, so it moves only what they share with the
 * guest. A guest who has nothing else is merged.
 */
export async function beginHandOver(tx: Database, handOver: HandOver): Promise<boolean> {
  if (!(await lockBoth(tx, handOver))) return false;
  if (!(await hasMoreThan(tx, handOver.guestId, handOver.room))) return beginMerge(tx, handOver);
  await recordFollowUp(tx, handOverRoom, handOver);
  return true;
}

/** For a guest who has lost their browser and joined a circle again. Its owner vouches for them, but never for themselves. */
export function handOverPlace(viewer: Viewer, { circleId, memberId, to }: HandOverInput): Promise<Result> {
  return asMember(viewer, { circleId, refuse: unlessOwner }, () =>
    changeCircle(circleId, async (tx, stored) => {
      const [guestId, heirId] = [memberId, to].map(
        (id) => stored.members.find((one) => one.id === id && !one.named)?.userId,
      );
      if (!guestId || !heirId) return noSuchMember();
      const begun =
        guestId !== viewer.id &&
        heirId !== viewer.id &&
        (await beginHandOver(tx, { guestId, heirId, room: { groupId: circleId } }));
      return begun ? ok(null) : fail("invalid_input", "circleFailures.notTheirPlace");
    }),
  );
}

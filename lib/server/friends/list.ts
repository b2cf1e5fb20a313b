import { and, desc, eq, inArray, isNotNull, ne, notExists, notInArray, or, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { blocks, friendships } from "@/db/schema/friends";
import { games, seats } from "@/db/schema/games";
import { groupMembers } from "@/db/schema/groups";
import { members } from "@/db/schema/members";
import { kindsWhere } from "@/lib/games/policy";
import { type Person, personColumns, toPerson } from "@/lib/server/accounts/person";
import { suspendedAmong } from "@/lib/server/accounts/suspension";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { blockedBy, involving, otherThan } from "./pairs";

export type FriendLists = { friends: Person[]; received: Person[]; sent: Person[] };

const RECENT_GAMES = 20;
const RECENT_PEOPLE = 40;

function byName(a: Person, b: Person): number {
  return a.name.localeCompare(b.name, "en") || a.id.localeCompare(b.id);
}

export async function listFriends(viewer: Viewer): Promise<FriendLists> {
  const rows = await db()
    .select({ person: personColumns, fromId: friendships.fromId, accepted: friendships.accepted })
    .from(friendships)
    .innerJoin(users, eq(users.id, otherThan(viewer.id)))
    .where(and(involving(viewer.id), notInArray(users.id, blockedBy(viewer.id))));
  const lists: FriendLists = { friends: [], received: [], sent: [] };
  for (const { person, fromId, accepted } of rows) {
    lists[accepted ? "friends" : fromId === viewer.id ? "sent" : "received"].push(toPerson(person));
  }
  for (const list of Object.values(lists)) list.sort(byName);
  return lists;
}

export async function listBlocked(viewer: Viewer): Promise<Person[]> {
  const rows = await db()
    .select(personColumns)
    .from(blocks)
    .innerJoin(users, eq(users.id, blocks.blockedId))
    .where(eq(blocks.blockerId, viewer.id));
  return rows.map(toPerson).sort(byName);
}

/** People who have sat at the viewer's latest tables, guests included, most recent first. A pupil is never among them. */
export async function listRecentOpponents(viewer: Viewer): Promise<Person[]> {
  const mine = alias(seats, "mine");
  // Open games have no end, which a descending order puts first.
  const recent = db()
    .select({ gameId: members.gameId, endedAt: members.endedAt })
    .from(members)
    .innerJoin(games, eq(games.id, members.gameId))
    .where(
      and(
        eq(members.userId, viewer.id),
        inArray(
          games.origin,
          kindsWhere(({ sharedBy }) => sharedBy === "players"),
        ),
      ),
    )
    .orderBy(desc(members.endedAt))
    .limit(RECENT_GAMES)
    .as("recent");
  const pupilsHeld = db()
    .select()
    .from(groupMembers)
    .where(and(eq(groupMembers.holderId, users.id), isNotNull(groupMembers.heldUntil)));
  const isNoTablet = or(isNotNull(users.usernameKey), notExists(pupilsHeld));
  const rows = await db()
    .select(personColumns)
    .from(recent)
    .leftJoin(mine, and(eq(mine.gameId, recent.gameId), eq(mine.userId, viewer.id)))
    .innerJoin(seats, and(eq(seats.gameId, recent.gameId), seats.joined))
    .innerJoin(users, eq(users.id, seats.userId))
    // An unanswered invitation is not a game together. A host who doesn't play has no seat.
    .where(
      and(
        sql`${mine.joined} is not false`,
        ne(users.id, viewer.id),
        notInArray(users.id, blockedBy(viewer.id)),
        isNoTablet,
      ),
    )
    .groupBy(users.id)
    .orderBy(sql`max(coalesce(${recent.endedAt}, 'infinity')) desc`, users.displayName)
    .limit(RECENT_PEOPLE);
  return rows.map(toPerson);
}

export type Suggestion = Person & { friend: boolean };

/** Those of these people who take no invitation from the viewer: for a block, a suspension or "friends only". */
export async function closedTo(viewer: Viewer, userIds: string[]): Promise<Set<string>> {
  const friendship = db()
    .select()
    .from(friendships)
    .where(and(involving(viewer.id), eq(otherThan(viewer.id), users.id), friendships.accepted));
  const blockers = db().select({ id: blocks.blockerId }).from(blocks).where(eq(blocks.blockedId, viewer.id));
  const closed = await db()
    .select({ id: users.id })
    .from(users)
    .where(
      and(inArray(users.id, userIds), or(inArray(users.id, blockers), and(users.friendsOnly, notExists(friendship)))),
    );
  return new Set([...closed.map(({ id }) => id), ...(await suspendedAmong(userIds))]);
}

/** Whom the viewer can invite with a tap: friends played with lately, then other friends, then other recent opponents. */
export async function suggestInvitees(viewer: Viewer): Promise<Suggestion[]> {
  const [{ friends }, opponents] = await Promise.all([listFriends(viewer), listRecentOpponents(viewer)]);
  const friendIds = new Set(friends.map(({ id }) => id));
  const ordered = [...opponents.filter(({ id }) => friendIds.has(id)), ...friends, ...opponents];
  const byId = new Map(ordered.map((person) => [person.id, person]));
  const closed = await closedTo(viewer, [...byId.keys()]);
  return [...byId.values()]
    .filter(({ id }) => !closed.has(id))
    .map((person) => ({ ...person, friend: friendIds.has(person.id) }));
}

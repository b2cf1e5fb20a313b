import { and, desc, eq, ne, notInArray, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { blocks, friendships } from "@/db/schema/friends";
import { seats } from "@/db/schema/games";
import { members } from "@/db/schema/members";
import { type Person, personColumns, toPerson } from "@/lib/server/accounts/person";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { blockedBy, involving, otherThan } from "./pairs";

export type FriendLists = { friends: Person[]; received: Person[]; sent: Person[] };

const RECENT_GAMES = 20;
const RECENT_PEOPLE = 40;

function byName(a: Person, b: Person): number {
  return a.name.localeCompare(b.name, "en");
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

/** People who have sat at the viewer's latest tables, guests included, most recent first. */
export async function listRecentOpponents(viewer: Viewer): Promise<Person[]> {
  const mine = alias(seats, "mine");
  // Open games have no end, which a descending order puts first.
  const recent = db()
    .select({ gameId: members.gameId, endedAt: members.endedAt })
    .from(members)
    .where(eq(members.userId, viewer.id))
    .orderBy(desc(members.endedAt))
    .limit(RECENT_GAMES)
    .as("recent");
  const rows = await db()
    .select(personColumns)
    .from(recent)
    .leftJoin(mine, and(eq(mine.gameId, recent.gameId), eq(mine.userId, viewer.id)))
    .innerJoin(seats, and(eq(seats.gameId, recent.gameId), seats.joined))
    .innerJoin(users, eq(users.id, seats.userId))
    // An unanswered invitation is not a game together. A host who doesn't play has no seat.
    .where(and(sql`${mine.joined} is not false`, ne(users.id, viewer.id), notInArray(users.id, blockedBy(viewer.id))))
    .groupBy(users.id)
    .orderBy(sql`max(coalesce(${recent.endedAt}, 'infinity')) desc`, users.displayName)
    .limit(RECENT_PEOPLE);
  return rows.map(toPerson);
}

export type Suggestion = Omit<Person, "username"> & { username: string; friend: boolean };

/** For the invite field: friends played with lately, then other friends, then other recent opponents. */
export async function suggestInvitees(viewer: Viewer): Promise<Suggestion[]> {
  const [{ friends }, opponents] = await Promise.all([listFriends(viewer), listRecentOpponents(viewer)]);
  const friendIds = new Set(friends.map(({ id }) => id));
  const ordered = [...opponents.filter(({ id }) => friendIds.has(id)), ...friends, ...opponents];
  return [...new Map(ordered.map((person) => [person.id, person])).values()].flatMap(({ username, ...person }) =>
    username === null ? [] : [{ ...person, username, friend: friendIds.has(person.id) }],
  );
}

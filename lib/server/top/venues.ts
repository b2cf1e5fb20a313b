import { type RejoinNotice, rejoinLimits } from "@/lib/contracts/devices";
import { isUuid } from "@/lib/contracts/ids";
import { DAY } from "@/lib/contracts/limits";
import { policyOf } from "@/lib/games/policy";
import type { RoomKey } from "@/lib/server/chat/stored-messages";
import { circleKey, userIdsOf } from "@/lib/server/circles/stored-circle";
import { loadGame } from "@/lib/server/games/load";
import { memberIds } from "@/lib/server/games/stored-game";
import { loadGroup } from "@/lib/server/groups/stored-group";

// The game or circle that a guest asks to rejoin, and whose word counts there.

/** `leaderId` is a game's host or a circle's owner. */
export type Venue = {
  key: RoomKey;
  kind: "game" | "circle";
  path: string;
  name: string | null;
  leaderId: string | null;
  userIds: string[];
  guests: { id: string; name: string }[];
};

async function loadCircle(groupId: string): Promise<Venue | null> {
  const stored = await loadGroup(circleKey(groupId));
  if (!stored) return null;
  const { name, ownerId } = stored.group;
  const guests = stored.members.flatMap(({ named, username, userId, name }) =>
    !named && !username && userId ? [{ id: userId, name }] : [],
  );
  const path = `/circles/${groupId}`;
  return { key: { groupId }, kind: "circle", path, name, leaderId: ownerId, userIds: userIdsOf(stored), guests };
}

/** A circle's game stands for the whole circle. A lesson's is none, as a pupil comes back by tapping their name. */
export async function loadVenue(key: RoomKey): Promise<Venue | null> {
  if ("groupId" in key) return loadCircle(key.groupId);
  const stored = await loadGame(key.gameId);
  if (!stored) return null;
  const { id, name, hostId, groupId, origin } = stored.game;
  if (groupId) return policyOf(origin).chatRoom === "group" ? loadCircle(groupId) : null;
  const guests = stored.seats.flatMap(({ kind, userId, name }) =>
    kind === "guest" && userId ? [{ id: userId, name }] : [],
  );
  return { key, kind: "game", path: `/games/${id}`, name, leaderId: hostId, userIds: [...memberIds(stored)], guests };
}

/** The game or circle that a page's path names. */
export async function venueAt(path: string): Promise<Venue | null> {
  const [, folder, id = ""] = path.split(/[/?#]/);
  if (!isUuid(id)) return null;
  if (folder === "games") return loadVenue({ gameId: id });
  return folder === "circles" ? loadCircle(id) : null;
}

/** 2 for the same name, 1 if one begins the other, as "Gran" does "Grandma", and else 0. */
function likeness(one: string, other: string): number {
  const [a = "", b = ""] = [one, other].map((name) => name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase());
  return Number(a.startsWith(b)) + Number(b.startsWith(a));
}

/**
 * The guests whom this member may say that the asker is. A host's or an owner's word counts at once, and anyone
 * else's only if the guest stays away for a time. A game's other players are asked only about a guest who hosts it.
 */
export function choicesFor(
  { kind, leaderId, userIds, guests }: Venue,
  userId: string,
  { name, askerId }: { name: string; askerId: string | null },
): RejoinNotice["guests"] {
  if (!userIds.includes(userId) || userId === askerId) return [];
  const leads = userId === leaderId;
  const waitFor = (guestId: string): number =>
    kind === "circle" && guestId === leaderId ? rejoinLimits.wait.owner : rejoinLimits.wait.guest;
  return guests
    .filter(({ id }) => id !== userId && id !== askerId)
    .filter((guest) => leads || kind === "circle" || (guest.id === leaderId && likeness(guest.name, name) > 0))
    .toSorted((a, b) => likeness(b.name, name) - likeness(a.name, name))
    .map((guest) => ({ ...guest, waitDays: leads ? 0 : waitFor(guest.id) / DAY }));
}

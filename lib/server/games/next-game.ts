import { and, eq, exists, inArray, isNull, ne, notInArray, type SQL, sql } from "drizzle-orm";
import { db, prepared } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { games } from "@/db/schema/games";
import { nextGameRequests as requests } from "@/db/schema/members";
import { outbox } from "@/db/schema/notifications";
import { type NextGameNotice, NOTICES_SUBJECT } from "@/lib/contracts/devices";
import { isUuid } from "@/lib/contracts/ids";
import { limits } from "@/lib/contracts/limits";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { kindsWhere, policyOf } from "@/lib/games/policy";
import { personColumns, toPerson } from "@/lib/server/accounts/person";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { blockedBy } from "@/lib/server/friends/pairs";
import { publishChange } from "@/lib/server/platform/broadcast";
import { runtime } from "@/lib/server/platform/runtime";
import { ifBlockedByHost } from "./invitations";
import { unlessPlaying } from "./refusals";
import { ifNoRoom, type Player } from "./seating";
import { type Draft, memberIds, memberIn, type StoredGame } from "./stored-game";

// Someone who opens an invitation too late can ask to be in the rematch. They are, unless the host says no.

/** Tells an asker's page that the host has answered, or that the rematch is there. */
export const NEXT_GAME_SUBJECT = "next-game";

export type NextGameState = (typeof requests.$inferSelect)["state"];

function requestOf(gameId: string, userId: string): SQL | undefined {
  return and(eq(requests.gameId, gameId), eq(requests.userId, userId));
}

export async function readNextGameState(gameId: string, userId: string): Promise<NextGameState | null> {
  const [request] = await db().select().from(requests).where(requestOf(gameId, userId));
  return request?.state ?? null;
}

/** Those to invite to the rematch, in the order that they asked. */
export async function waitingForNextGame(stored: StoredGame): Promise<Player[]> {
  const rows = await db()
    .select(personColumns)
    .from(requests)
    .innerJoin(users, eq(users.id, requests.userId))
    .where(and(eq(requests.gameId, stored.game.id), ne(requests.state, "refused")))
    .orderBy(requests.createdAt);
  const present = memberIds(stored);
  return rows.filter(({ id }) => !present.has(id)).map(toPerson);
}

function tellHost({ game: { hostId }, afterwards }: Draft): void {
  if (hostId) afterwards.push(() => publishChange([hostId], NOTICES_SUBJECT));
}

/** An alert that is still waiting keeps its date, so that it tells of everyone who has asked since. */
function alertHost(draft: Draft): void {
  const { id: gameId, hostId: userId } = draft.game;
  if (!userId) return;
  const channels = runtime().settings.SMTP_URL ? (["push", "email"] as const) : (["push"] as const);
  const rows = channels
    .filter((channel) => memberIn(draft, userId)?.[channel])
    .map((channel) => ({ userId, gameId, kind: "next-game" as const, channel, createdAt: draft.now }));
  if (rows.length === 0) return;
  const target = [outbox.userId, outbox.gameId, outbox.kind, outbox.channel];
  draft.writes.push((tx) =>
    tx
      .insert(outbox)
      .values(rows)
      .onConflictDoUpdate({ target, set: { id: sql`excluded.id` } }),
  );
}

export async function addRequest(draft: Draft, userId: string): Promise<Failure | null> {
  const { id: gameId, origin } = draft.game;
  if (memberIds(draft).has(userId)) return fail("wrong_moment", "gameFailures.alreadyIn");
  if (!policyOf(origin).invitesLatecomers) return fail("wrong_moment", "groupFailures.noRematch");
  const refusal = (await ifBlockedByHost(draft, userId)) ?? unlessPlaying(draft.game);
  if (refusal) return refusal;
  const full = ifNoRoom(draft, (await waitingForNextGame(draft)).length + 1);
  if (full) return full;
  // Refused requests are kept, so that asking again is no way round one. This bounds them.
  if ((await db().$count(requests, eq(requests.gameId, gameId))) >= limits.players.max)
    return fail("wrong_moment", "gameFailures.cannotJoin");
  draft.writes.push((tx) => tx.insert(requests).values({ gameId, userId, createdAt: draft.now }).onConflictDoNothing());
  alertHost(draft);
  tellHost(draft);
  return null;
}

export function dropRequest(draft: Draft, userId: string): null {
  const standing = and(requestOf(draft.game.id, userId), ne(requests.state, "refused"));
  draft.writes.push((tx) => tx.delete(requests).where(standing));
  tellHost(draft);
  return null;
}

const openRequests = prepared((database) => {
  const [hostId, gameId] = [sql.placeholder("hostId"), sql.placeholder("gameId")];
  return database
    .select({ id: requests.id, name: users.displayName })
    .from(requests)
    .innerJoin(games, eq(games.id, requests.gameId))
    .innerJoin(users, eq(users.id, requests.userId))
    .where(
      and(
        eq(games.hostId, hostId),
        eq(games.id, sql`coalesce(${gameId}, ${games.id})`),
        isNull(games.rematchId),
        inArray(
          games.origin,
          kindsWhere(({ next }) => next === "rematch"),
        ),
        eq(requests.state, "asked"),
        notInArray(users.id, blockedBy(hostId)),
      ),
    )
    .orderBy(requests.createdAt)
    .limit(limits.players.max)
    .prepare("open_next_game_requests");
});

/**
 * The oldest requests that the viewer, as a host, has yet to answer, or all those of one game. Once there is a rematch,
 * its lobby is the place for that.
 */
export async function nextGameNotices(
  viewer: Pick<Viewer, "id">,
  gameId: string | null = null,
): Promise<NextGameNotice[]> {
  const rows = await openRequests().execute({ hostId: viewer.id, gameId });
  return rows.map((row) => ({ kind: "next-game", ...row }));
}

export async function answerNextGame(
  viewer: Viewer,
  { id, welcome }: { id: string; welcome: boolean },
): Promise<Result> {
  const closed = fail("not_found", "friendFailures.closed");
  if (!isUuid(id)) return closed;
  const hosted = db()
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.id, requests.gameId), eq(games.hostId, viewer.id), isNull(games.rematchId)));
  const [request] = await db()
    .update(requests)
    .set({ state: welcome ? "welcomed" : "refused" })
    .where(and(eq(requests.id, id), exists(hosted)))
    .returning();
  if (!request) return closed;
  publishChange([viewer.id], NOTICES_SUBJECT);
  publishChange([request.userId], NEXT_GAME_SUBJECT);
  return ok(null);
}

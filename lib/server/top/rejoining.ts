import { randomUUID } from "node:crypto";
import { and, eq, exists, gt, or, type SQL, sql } from "drizzle-orm";
import { db, prepared } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { users } from "@/db/schema/accounts";
import { rejoinRequests } from "@/db/schema/devices";
import { groupMembers } from "@/db/schema/groups";
import { members } from "@/db/schema/members";
import { NOTICES_SUBJECT, type RejoinNotice, type RejoinStatus, rejoinLimits } from "@/lib/contracts/devices";
import { DAY } from "@/lib/contracts/limits";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { ifClosed } from "@/lib/server/accounts/admission";
import { ifTablet } from "@/lib/server/accounts/guests";
import { openSession, type SignedIn, type Visitor } from "@/lib/server/accounts/sessions";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { blockersOf } from "@/lib/server/games/invitees";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { queueAccountAlert } from "@/lib/server/notifications/account-alerts";
import { publishChange } from "@/lib/server/platform/broadcast";
import { withFollowUps } from "@/lib/server/platform/follow-ups";
import { hashSecret } from "@/lib/server/platform/secrets";
import { beginHandOver } from "./merging";
import { choicesFor, loadVenue, type Venue, venueAt } from "./venues";

// A guest whose browser has forgotten them asks the people of a game or a circle to let them back in. The asker is
// shown nothing of it, and becomes a user only once someone has approved.

type Request = typeof rejoinRequests.$inferSelect;

/** `path` is the page that they wanted, and `secret` is their browser's. */
export type Asker = { path: string; secret: string };

const isLive = gt(rejoinRequests.expiresAt, databaseNow);

function closed(): Failure {
  return fail("not_found", "deviceFailures.requestClosed");
}

function about({ key }: Venue): SQL {
  return "gameId" in key ? eq(rejoinRequests.gameId, key.gameId) : eq(rejoinRequests.groupId, key.groupId);
}

function madeBy(venue: Venue, secret: string): SQL | undefined {
  return and(about(venue), eq(rejoinRequests.secretHash, hashSecret(secret)), isLive);
}

async function venueOf({ gameId, groupId }: Request): Promise<Venue | null> {
  if (gameId) return loadVenue({ gameId });
  return groupId ? loadVenue({ groupId }) : null;
}

async function ifUnwelcome(viewer: Viewer | null, venue: Venue): Promise<Failure | null> {
  if (!viewer) return ifClosed(db());
  if ((await blockersOf(viewer.id, venue.userIds)).size > 0) return fail("not_found", "deviceFailures.nobodyToAsk");
  return ifTablet(viewer);
}

/** Asking again replaces this browser's earlier request. */
export async function askToRejoin(
  viewer: Viewer | null,
  { path, secret, name }: Asker & { name: string },
  address: string,
): Promise<Result> {
  const fromAddress = await checkLimit("rejoin-from-address", address);
  if (!fromAddress.ok) return fromAddress;
  const venue = await venueAt(path);
  const request = { name, askerId: viewer?.id ?? null };
  const toAsk = venue?.userIds.filter((userId) => choicesFor(venue, userId, request).length > 0) ?? [];
  if (!venue || toAsk.length === 0) return fail("not_found", "deviceFailures.nobodyToAsk");
  const allowed = (await ifUnwelcome(viewer, venue)) ?? (await checkLimit("rejoin", venue.path));
  if (!allowed.ok) return allowed;
  const asked = await db().transaction(async (tx) => {
    await tx.delete(rejoinRequests).where(madeBy(venue, secret));
    const open = await tx.$count(rejoinRequests, and(about(venue), isLive, eq(rejoinRequests.state, "open")));
    if (open >= rejoinLimits.open) return fail("wrong_moment", "deviceFailures.manyRequests");
    const expiresAt = secondsFromNow(rejoinLimits.seconds);
    await tx.insert(rejoinRequests).values({ ...venue.key, ...request, secretHash: hashSecret(secret), expiresAt });
    await queueAccountAlert(tx, toAsk, "rejoin");
    return ok(null);
  });
  publishChange(venue.userIds, NOTICES_SUBJECT);
  return asked;
}

export async function withdrawRejoin({ path, secret }: Asker): Promise<Result> {
  const venue = await venueAt(path);
  if (!venue) return ok(null);
  const gone = await db().delete(rejoinRequests).where(madeBy(venue, secret)).returning();
  if (gone.length > 0) publishChange(venue.userIds, NOTICES_SUBJECT);
  return ok(null);
}

/** An approval that is still waiting stays before the host or owner, who can make it count at once or refuse it. */
function isFor(viewer: Viewer, venue: Venue, { state, readyAt }: Request): boolean {
  return state === "open" || (state === "approved" && readyAt !== null && venue.leaderId === viewer.id);
}

const undecidedRequests = prepared((database) => {
  const userId = sql.placeholder("userId");
  const inGame = and(eq(members.gameId, rejoinRequests.gameId), eq(members.userId, userId));
  const inGroup = and(eq(groupMembers.groupId, rejoinRequests.groupId), eq(groupMembers.userId, userId));
  const isTheirs = or(
    exists(database.select().from(members).where(inGame)),
    exists(database.select().from(groupMembers).where(inGroup)),
  );
  const isUndecided = or(eq(rejoinRequests.state, "open"), eq(rejoinRequests.state, "approved"));
  return database
    .select()
    .from(rejoinRequests)
    .where(and(isLive, isUndecided, isTheirs))
    .orderBy(rejoinRequests.expiresAt)
    .prepare("undecided_rejoin_requests");
});

/** The requests that wait for the viewer's answer. That they are here also ends any that is waiting out their absence. */
export async function rejoinNotices(viewer: Viewer): Promise<RejoinNotice[]> {
  const requests = await undecidedRequests().execute({ userId: viewer.id });
  const notices: RejoinNotice[] = [];
  for (const request of requests) {
    const { id, name, guestId, readyAt } = request;
    if (guestId === viewer.id && readyAt) {
      await db().update(rejoinRequests).set({ state: "still-here" }).where(eq(rejoinRequests.id, id));
      continue;
    }
    const venue = await venueOf(request);
    const guests = venue && isFor(viewer, venue, request) ? choicesFor(venue, viewer.id, request) : [];
    if (venue && guests.length > 0)
      notices.push({ kind: "rejoin", id, name, room: { kind: venue.kind, name: venue.name }, guests });
  }
  return notices;
}

/** `guestId` says who the asker is, or with null that they are nobody here. */
export async function answerRejoin(
  viewer: Viewer,
  { id, guestId }: { id: string; guestId: string | null },
): Promise<Result> {
  const thisOne = and(eq(rejoinRequests.id, id), isLive);
  const [request] = await db().select().from(rejoinRequests).where(thisOne);
  const venue = request && (await venueOf(request));
  const choices = venue && isFor(viewer, venue, request) ? choicesFor(venue, viewer.id, request) : [];
  const guest = choices.find((choice) => choice.id === guestId);
  if (!venue || choices.length === 0 || (guestId && !guest)) return closed();
  const wait = (guest?.waitDays ?? 0) * DAY;
  const answered = await db().transaction(async (tx) => {
    const changed = await tx
      .update(rejoinRequests)
      .set({
        state: guest ? "approved" : "refused",
        guestId,
        approverId: viewer.id,
        readyAt: wait > 0 ? secondsFromNow(wait) : null,
        expiresAt: secondsFromNow(wait + rejoinLimits.seconds),
      })
      .where(and(thisOne, eq(rejoinRequests.state, request.state)))
      .returning();
    if (changed.length > 0 && guest && wait > 0) await queueAccountAlert(tx, [guest.id], "rejoin");
    return changed.length > 0;
  });
  publishChange(venue.userIds, NOTICES_SUBJECT);
  return answered ? ok(null) : closed();
}

type Found = { venue: Venue; request: Request; status: RejoinStatus };

/** An approval lapses when its giver or its guest leaves, or the guest makes an account. */
async function findRequest({ path, secret }: Asker): Promise<Found | null> {
  const venue = await venueAt(path);
  if (!venue) return null;
  const [found] = await db()
    .select({ request: rejoinRequests, now: databaseNow })
    .from(rejoinRequests)
    .where(madeBy(venue, secret));
  if (!found) return null;
  const { request, now } = found;
  const { id, state, readyAt, approverId, guestId } = request;
  if (state !== "approved") return { venue, request, status: { id, state } };
  if (!venue.userIds.includes(approverId ?? "") || !venue.guests.some((guest) => guest.id === guestId)) return null;
  const waits = readyAt !== null && readyAt > now;
  return {
    venue,
    request,
    status: waits ? { id, state: "waiting", readyAt: readyAt.toISOString() } : { id, state: "ready" },
  };
}

export async function readRejoinStatus(asker: Asker): Promise<RejoinStatus | null> {
  return (await findRequest(asker))?.status ?? null;
}

/** Gives the guest's place to whoever is signed in on the asker's browser, or else to a new guest of the same name. */
export async function finishRejoin(viewer: Viewer | null, visitor: Visitor, asker: Asker): Promise<Result<SignedIn>> {
  const found = await findRequest(asker);
  const guestId = found?.status.state === "ready" && found.request.guestId;
  if (!guestId || found.request.approverId === viewer?.id) return closed();
  const { venue, request } = found;
  const refusal = await ifUnwelcome(viewer, venue);
  if (refusal) return refusal;
  const heirId = viewer?.id ?? randomUUID();
  return withFollowUps(async (tx) => {
    const stillApproved = and(eq(rejoinRequests.id, request.id), eq(rejoinRequests.state, "approved"));
    const taken = await tx.delete(rejoinRequests).where(stillApproved).returning();
    const [guest] = await tx.select().from(users).where(eq(users.id, guestId));
    if (taken.length === 0 || !guest) return closed();
    const { displayName, tokenColour, tokenShape, timeZone } = guest;
    if (!viewer) await tx.insert(users).values({ id: heirId, displayName, tokenColour, tokenShape, timeZone });
    if (await beginHandOver(tx, { guestId, heirId, room: venue.key }))
      return ok(await openSession(tx, heirId, visitor));
    if (!viewer) await tx.delete(users).where(eq(users.id, heirId));
    return closed();
  });
}

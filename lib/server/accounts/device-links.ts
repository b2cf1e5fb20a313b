import { and, eq, gt, isNull, ne, type SQL, sql } from "drizzle-orm";
import { type Database, db, prepared } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { sessions, users } from "@/db/schema/accounts";
import { deviceLinks, deviceNotices, privateLinks } from "@/db/schema/devices";
import { DEVICE_LINK_SECONDS, isDeviceCode, type NewDeviceNotice, NOTICES_SUBJECT } from "@/lib/contracts/devices";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { checkLimit, refundLimit } from "@/lib/server/limits/check-limit";
import { publishChange } from "@/lib/server/platform/broadcast";
import { hashSecret, makeSecret } from "@/lib/server/platform/secrets";
import { hashCode, makeCode } from "./codes";
import { ifTablet } from "./guests";
import { type Person, personColumns, toPerson } from "./person";
import { endSession, whileSignedIn } from "./sessions";
import { ifSuspended } from "./suspension";
import type { Viewer } from "./viewer";

// Links that sign a person in on another device. A key is a link's token, or the short code that goes with it.

export type DeviceLink = { token: string; code: string };

/** `device` is the label of the session that made it. A private link has none. */
export type FoundLink = { person: Person; device: string | null };

async function makeLink<Made>(viewer: Viewer, store: (tx: Database) => Promise<Made>): Promise<Result<Made>> {
  const allowed = (await ifTablet(viewer)) ?? (await checkLimit("device-link", viewer.id));
  return allowed.ok ? whileSignedIn(viewer, async (tx) => ok(await store(tx))) : allowed;
}

/** Replaces the one that this device made before. */
export function makeDeviceLink(viewer: Viewer): Promise<Result<DeviceLink>> {
  const [token, code] = [makeSecret(16), makeCode(2)];
  const set = {
    tokenHash: hashSecret(token),
    codeHash: hashCode(code),
    expiresAt: secondsFromNow(DEVICE_LINK_SECONDS),
  };
  return makeLink(viewer, async (tx) => {
    await tx
      .insert(deviceLinks)
      .values({ sessionId: viewer.sessionId, ...set })
      .onConflictDoUpdate({ target: deviceLinks.sessionId, set });
    return { token, code };
  });
}

/** Replaces the guest's earlier one. The token is in this reply and nowhere else. */
export async function makePrivateLink(viewer: Viewer): Promise<Result<{ token: string }>> {
  if (viewer.username !== null) return fail("forbidden", "deviceFailures.guestsOnly");
  const token = makeSecret();
  const set = { tokenHash: hashSecret(token), createdAt: databaseNow };
  return makeLink(viewer, async (tx) => {
    await tx
      .insert(privateLinks)
      .values({ userId: viewer.id, ...set })
      .onConflictDoUpdate({ target: privateLinks.userId, set });
    return { token };
  });
}

export async function endPrivateLink(viewer: Viewer): Promise<Result> {
  await db().delete(privateLinks).where(eq(privateLinks.userId, viewer.id));
  return ok(null);
}

/** When the guest's private link was made, if they have one. */
export async function privateLinkDate(viewer: Viewer): Promise<string | null> {
  if (viewer.username !== null) return null;
  const [link] = await db().select().from(privateLinks).where(eq(privateLinks.userId, viewer.id));
  return link?.createdAt.toISOString() ?? null;
}

function deviceLinkWith(key: string): SQL | undefined {
  const { codeHash, tokenHash, expiresAt } = deviceLinks;
  const matches = isDeviceCode(key) ? eq(codeHash, hashCode(key)) : eq(tokenHash, hashSecret(key));
  return and(matches, gt(expiresAt, databaseNow));
}

function deadLink(): Failure {
  return fail("not_found", "deviceFailures.deadLink");
}

async function lookUp(database: Database, key: string): Promise<Result<FoundLink>> {
  const [once] = await database
    .select({ ...personColumns, device: sessions.label })
    .from(deviceLinks)
    .innerJoin(sessions, eq(sessions.id, deviceLinks.sessionId))
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(deviceLinkWith(key));
  const [found] = once
    ? [once]
    : await database
        .select(personColumns)
        .from(privateLinks)
        .innerJoin(users, eq(users.id, privateLinks.userId))
        // It stops working when the guest makes an account, which has better ways in.
        .where(and(eq(privateLinks.tokenHash, hashSecret(key)), isNull(users.usernameKey)));
  if (!found) return deadLink();
  const { id, username, name, token } = toPerson(found);
  const person = { id, username, name, token };
  const refusal = (await ifSuspended(database, id)) ?? (await ifTablet(person, database));
  return refusal ? deadLink() : ok({ person, device: once?.device ?? null });
}

/** Whose link it is. It is not used up, so a chat app's preview is harmless. Only a code is short enough to guess. */
export async function findLink(key: string, address: string): Promise<Result<FoundLink>> {
  if (!isDeviceCode(key)) return lookUp(db(), key);
  const allowed = await checkLimit("device-code", address);
  const found = allowed.ok ? await lookUp(db(), key) : allowed;
  if (found.ok) await refundLimit("device-code", address);
  return found;
}

/** Uses up a link that was found for this user. The lock is the one that suspending, merging and recovering take. */
export async function spendLink(tx: Database, key: string, userId: string): Promise<Failure | null> {
  await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for("no key update");
  const found = await lookUp(tx, key);
  if (!found.ok) return found;
  await tx.delete(deviceLinks).where(deviceLinkWith(key));
  return null;
}

/** Leaves a notice of this new session for each of the person's other browsers. */
export async function tellOtherDevices(tx: Database, { id, sessionId }: Viewer): Promise<void> {
  const others = await tx
    .select({ sessionId: sessions.id })
    .from(sessions)
    .where(and(eq(sessions.userId, id), eq(sessions.kind, "browser"), ne(sessions.id, sessionId)));
  if (others.length > 0)
    await tx.insert(deviceNotices).values(others.map((other) => ({ ...other, newSessionId: sessionId })));
}

const newDevices = prepared((database) =>
  database
    .select({ id: sessions.id, label: sessions.label })
    .from(deviceNotices)
    .innerJoin(sessions, eq(sessions.id, deviceNotices.newSessionId))
    .where(eq(deviceNotices.sessionId, sql.placeholder("sessionId")))
    .orderBy(sessions.createdAt)
    .prepare("new_devices"),
);

export async function newDeviceNotices({ sessionId }: Viewer): Promise<NewDeviceNotice[]> {
  const rows = await newDevices().execute({ sessionId });
  return rows.map((row) => ({ kind: "new-device", ...row }));
}

/** A device that isn't theirs is signed out, and the private link that may have let it in is ended. */
export async function answerNewDevice(viewer: Viewer, { id, mine }: { id: string; mine: boolean }): Promise<Result> {
  if (!mine) {
    await endPrivateLink(viewer);
    await endSession(viewer, id);
  }
  await db()
    .delete(deviceNotices)
    .where(and(eq(deviceNotices.sessionId, viewer.sessionId), eq(deviceNotices.newSessionId, id)));
  publishChange([viewer.id], NOTICES_SUBJECT);
  return ok(null);
}

import { randomUUID } from "node:crypto";
import { and, desc, eq, gt, inArray, ne } from "drizzle-orm";
import { amongKeys, batched } from "@/db/batched";
import { type Database, db, prepared } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { sessions, users } from "@/db/schema/accounts";
import { DAY, limits } from "@/lib/contracts/limits";
import { ok, type Result } from "@/lib/contracts/result";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { hashSecret, makeSecret } from "@/lib/server/platform/secrets";
import { personColumns, toPerson } from "./person";
import { ifGuest, signedOut, type Viewer } from "./viewer";

export type SessionKind = typeof sessions.$inferSelect.kind;

/** Someone who asks for a session: its kind, what to call it in their list, and where they ask from. */
export type Visitor = { kind: SessionKind; label: string; address: string };

/** `secret` goes into the cookie, or is the API token. */
export type SignedIn = { viewer: Viewer; secret: string };

export const SESSION_SECONDS = 365 * DAY;

export async function openSession(
  database: Database,
  userId: string,
  { kind, label }: Pick<Visitor, "kind" | "label">,
): Promise<SignedIn> {
  const [sessionId, secret] = [randomUUID(), makeSecret()];
  const expiresAt = secondsFromNow(SESSION_SECONDS);
  await database
    .insert(sessions)
    .values({ id: sessionId, secretHash: hashSecret(secret), userId, kind, label, expiresAt });
  const surplus = database
    .select({ id: sessions.id })
    .from(sessions)
    .where(and(eq(sessions.userId, userId), eq(sessions.kind, kind), ne(sessions.id, sessionId)))
    .orderBy(desc(sessions.createdAt))
    .offset(limits.sessions - 1);
  await database.delete(sessions).where(inArray(sessions.id, surplus));
  const [user] = await database.select(personColumns).from(users).where(eq(users.id, userId));
  if (!user) throw new Error("A session was opened for nobody");
  return { viewer: { ...toPerson(user), sessionId }, secret };
}

const sessionsQuery = prepared((database) =>
  database
    .select({ ...personColumns, sessionId: sessions.id, secretHash: sessions.secretHash, kind: sessions.kind })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(and(amongKeys(sessions.secretHash), gt(sessions.expiresAt, databaseNow)))
    .prepare("sessions"),
);

const readSession = batched(async (keys: string[]) => {
  const rows = await sessionsQuery().execute({ keys });
  return new Map(rows.map(({ secretHash, kind, ...person }) => [secretHash, { kind, person }]));
});

/** Reads the row every time, and writes nothing: an ended session is refused on its very next request. */
export async function findViewer(secret: string, kind: SessionKind): Promise<Viewer | null> {
  const session = await readSession(hashSecret(secret));
  return session?.kind === kind ? toPerson(session.person) : null;
}

/**
 * A transaction for a change that outlives the session making it, such as a new password or token. The account may
 * have been recovered since the request's session was checked, and whoever was thrown out must leave nothing behind.
 */
export function whileSignedIn<Value>(
  viewer: Viewer,
  change: (tx: Database) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return db().transaction(async (tx) => {
    // Recovery takes this lock too, before it ends the sessions.
    await tx.select({ id: users.id }).from(users).where(eq(users.id, viewer.id)).for("no key update");
    const live = await tx.$count(sessions, eq(sessions.id, viewer.sessionId));
    return live ? change(tx) : signedOut();
  });
}

/** Ends one of the viewer's own sessions or tokens. Ending one that is gone is no failure. */
export async function endSession(viewer: Viewer, sessionId: string): Promise<Result> {
  await db()
    .delete(sessions)
    .where(and(eq(sessions.id, sessionId), eq(sessions.userId, viewer.id)));
  return ok(null);
}

export async function deleteOtherSessions(tx: Database, viewer: Viewer): Promise<Result> {
  await tx.delete(sessions).where(and(eq(sessions.userId, viewer.id), ne(sessions.id, viewer.sessionId)));
  return ok(null);
}

/** Browser sign-ins and API tokens alike. */
export function endOtherSessions(viewer: Viewer): Promise<Result> {
  return whileSignedIn(viewer, (tx) => deleteOtherSessions(tx, viewer));
}

/** `id` is its place in the list of sessions. */
export type NewApiToken = { id: string; token: string };

/** The token is in this reply and nowhere else. */
export async function createApiToken(viewer: Viewer, { label }: { label: string }): Promise<Result<NewApiToken>> {
  const allowed = ifGuest(viewer) ?? (await checkLimit("profile-change", viewer.id));
  if (!allowed.ok) return allowed;
  return whileSignedIn(viewer, async (tx) => {
    const opened = await openSession(tx, viewer.id, { kind: "api", label });
    return ok({ id: opened.viewer.sessionId, token: opened.secret });
  });
}

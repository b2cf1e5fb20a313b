import { randomUUID } from "node:crypto";
import { and, eq, gt, sql } from "drizzle-orm";
import { type Database, db, prepared } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { sessions, users } from "@/db/schema/accounts";
import { DAY } from "@/lib/contracts/limits";
import { ok, type Result } from "@/lib/contracts/result";
import type { TokenColour, TokenShape } from "@/lib/contracts/tokens";
import { hashSecret, makeSecret } from "@/lib/server/platform/secrets";
import type { Viewer } from "./viewer";

export type SessionKind = typeof sessions.$inferSelect.kind;

/** Someone who asks for a session: its kind, what to call it in their list, and where they ask from. */
export type Visitor = { kind: SessionKind; label: string; address: string };

/** `secret` goes into the cookie, or is the API token. */
export type SignedIn = { viewer: Viewer; secret: string };

export const SESSION_SECONDS = 365 * DAY;

const viewerColumns = {
  id: users.id,
  username: users.username,
  name: users.displayName,
  colour: users.tokenColour,
  shape: users.tokenShape,
};

type ViewerRow = Omit<Viewer, "token"> & { colour: TokenColour | null; shape: TokenShape | null };

function toViewer({ colour, shape, ...person }: ViewerRow): Viewer {
  return { ...person, token: colour && shape ? { colour, shape } : null };
}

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
  const [user] = await database.select(viewerColumns).from(users).where(eq(users.id, userId));
  if (!user) throw new Error("A session was opened for nobody");
  return { viewer: toViewer({ ...user, sessionId }), secret };
}

/** Returns only the secret. */
export async function startSession(userId: string, kind: SessionKind, label: string): Promise<string> {
  return (await openSession(db(), userId, { kind, label })).secret;
}

const viewerQuery = prepared((database) =>
  database
    .select({ ...viewerColumns, sessionId: sessions.id })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(
      and(
        eq(sessions.secretHash, sql.placeholder("secretHash")),
        eq(sessions.kind, sql.placeholder("kind")),
        gt(sessions.expiresAt, databaseNow),
      ),
    )
    .prepare("viewer"),
);

/** Reads the row every time, and writes nothing: an ended session is refused on its very next request. */
export async function findViewer(secret: string, kind: SessionKind): Promise<Viewer | null> {
  const [row] = await viewerQuery().execute({ secretHash: hashSecret(secret), kind });
  return row ? toViewer(row) : null;
}

/** Ends one of the viewer's own sessions or tokens. Ending one that is gone is no failure. */
export async function endSession(viewer: Viewer, sessionId: string): Promise<Result> {
  await db()
    .delete(sessions)
    .where(and(eq(sessions.id, sessionId), eq(sessions.userId, viewer.id)));
  return ok(null);
}

import { and, eq, gt, sql } from "drizzle-orm";
import { db, prepared } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { sessions, users } from "@/db/schema/accounts";
import { DAY } from "@/lib/contracts/limits";
import { hashSecret, makeSecret } from "@/lib/server/platform/secrets";
import type { Viewer } from "./viewer";

export type SessionKind = typeof sessions.$inferSelect.kind;

export const SESSION_SECONDS = 365 * DAY;

/** Returns the secret, which goes into the cookie or is the API token. */
export async function startSession(userId: string, kind: SessionKind, label: string): Promise<string> {
  const secret = makeSecret();
  const expiresAt = secondsFromNow(SESSION_SECONDS);
  await db()
    .insert(sessions)
    .values({ secretHash: hashSecret(secret), userId, kind, label, expiresAt });
  return secret;
}

const viewerQuery = prepared((database) =>
  database
    .select({
      id: users.id,
      username: users.username,
      name: users.displayName,
      colour: users.tokenColour,
      shape: users.tokenShape,
      sessionId: sessions.id,
    })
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
  if (!row) return null;
  const { colour, shape, ...person } = row;
  return { ...person, token: colour && shape ? { colour, shape } : null };
}

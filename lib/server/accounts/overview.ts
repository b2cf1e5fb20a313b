import { and, desc, eq, gt } from "drizzle-orm";
import { db } from "@/db/client";
import { databaseNow } from "@/db/columns";
import { sessions, users } from "@/db/schema/accounts";
import type { SessionKind } from "./sessions";
import type { Viewer } from "./viewer";

export type ListedSession = { id: string; kind: SessionKind; label: string; createdAt: string; current: boolean };

/** An `unsaved` code works, but its owner may never have copied it. */
export type RecoveryCodeState = "none" | "unsaved" | "saved";

export type AccountOverview = { recoveryCode: RecoveryCodeState; hasTemporaryPassword: boolean; friendsOnly: boolean };

export async function readOverview(viewer: Viewer): Promise<AccountOverview> {
  const [user] = await db().select().from(users).where(eq(users.id, viewer.id));
  return {
    recoveryCode: user?.recoveryCodeHash ? (user.recoveryCodeUnsaved ? "unsaved" : "saved") : "none",
    hasTemporaryPassword: Boolean(user?.passwordExpiresAt),
    friendsOnly: Boolean(user?.friendsOnly),
  };
}

/** Browser sign-ins and API tokens: the one in use first, then the newest. */
export async function listSessions(viewer: Viewer): Promise<ListedSession[]> {
  const rows = await db()
    .select({ id: sessions.id, kind: sessions.kind, label: sessions.label, createdAt: sessions.createdAt })
    .from(sessions)
    .where(and(eq(sessions.userId, viewer.id), gt(sessions.expiresAt, databaseNow)))
    .orderBy(desc(eq(sessions.id, viewer.sessionId)), desc(sessions.createdAt));
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString(), current: row.id === viewer.sessionId }));
}

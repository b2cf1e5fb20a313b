import { desc, eq, lt } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { type Database, db } from "@/db/client";
import { secondsFromNow } from "@/db/columns";
import { users } from "@/db/schema/accounts";
import { ownerLog } from "@/db/schema/owner";
import { DAY } from "@/lib/contracts/limits";
import type { OwnerAct } from "@/lib/contracts/owner";
import { log } from "@/lib/server/platform/log";

/** `ownerId` is null for the command line. */
export type NewEntry = { ownerId: string | null; act: OwnerAct; subjectId?: string; detail?: string };

/** A name is null for the command line, and for an account that has since been deleted. */
export type LogEntry = {
  id: string;
  at: string;
  act: OwnerAct;
  owner: string | null;
  subject: string | null;
  detail: string | null;
};

const ENTRIES_SHOWN = 100;

/** In the same transaction as the act, where it has one. The server's log gets ids and no names. */
export async function logOwnerAct(database: Database, entry: NewEntry): Promise<void> {
  await database.insert(ownerLog).values(entry);
  await database.delete(ownerLog).where(lt(ownerLog.at, secondsFromNow(-365 * DAY)));
  const { ownerId, act, subjectId } = entry;
  log.info({ ownerId, act, subjectId }, "An owner acted");
}

/** Newest first. */
export async function readOwnerLog(): Promise<LogEntry[]> {
  const subject = alias(users, "subject");
  const { id, at, act, detail } = ownerLog;
  const rows = await db()
    .select({ id, at, act, detail, owner: users.username, username: subject.username, guest: subject.displayName })
    .from(ownerLog)
    .leftJoin(users, eq(users.id, ownerLog.ownerId))
    .leftJoin(subject, eq(subject.id, ownerLog.subjectId))
    .orderBy(desc(at))
    .limit(ENTRIES_SHOWN);
  return rows.map(({ username, guest, ...row }) => ({ ...row, at: row.at.toISOString(), subject: username ?? guest }));
}

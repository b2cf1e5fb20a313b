import { eq, inArray } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { suspensions } from "@/db/schema/owner";
import { type Failure, fail } from "@/lib/contracts/result";

/** Before opening a session, hold a lock on the user's row: suspending takes it too, and then ends their sessions. */
export async function ifSuspended(database: Database, userId: string): Promise<Failure | null> {
  const suspended = await database.$count(suspensions, eq(suspensions.userId, userId));
  return suspended ? fail("forbidden", "ownerFailures.suspended") : null;
}

/** Those who can't sign in, and so get no seat in a new game. An account that is being deleted is among them. */
export async function suspendedAmong(userIds: string[], database: Database = db()): Promise<Set<string>> {
  const rows = await database.select().from(suspensions).where(inArray(suspensions.userId, userIds));
  return new Set(rows.map(({ userId }) => userId));
}

import { eq } from "drizzle-orm";
import type { Database } from "@/db/client";
import { suspensions } from "@/db/schema/owner";
import { type Failure, fail } from "@/lib/contracts/result";

/** Before opening a session, hold a lock on the user's row: suspending takes it too, and then ends their sessions. */
export async function ifSuspended(database: Database, userId: string): Promise<Failure | null> {
  const suspended = await database.$count(suspensions, eq(suspensions.userId, userId));
  return suspended ? fail("forbidden", "ownerFailures.suspended") : null;
}

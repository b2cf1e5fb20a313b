import { sql } from "drizzle-orm";
import { db } from "@/db/client";
import { fail, ok, type Result } from "@/lib/contracts/result";

/** Whatever stops so plain a query is an outage, a refused sign-in too. The server doesn't listen before it has migrated. */
export async function checkHealth(): Promise<Result<{ status: "ok" }>> {
  try {
    await db().execute(sql`select 1`);
    return ok({ status: "ok" });
  } catch {
    return fail("unavailable", "The database is away.", { retryAfter: 2 });
  }
}

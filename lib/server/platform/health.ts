import { sql } from "drizzle-orm";
import { db } from "@/db/client";
import { ok, type Result } from "@/lib/contracts/result";

/** Throws while the database is away. The server doesn't listen before it has migrated. */
export async function checkHealth(): Promise<Result<{ status: "ok" }>> {
  await db().execute(sql`select 1`);
  return ok({ status: "ok" });
}

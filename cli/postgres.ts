// What a host is told about a PostgreSQL database that isn't as it should be.
import { sql } from "drizzle-orm";
import type { Connection, Database } from "@/db/client";
import { codeOf, driverError } from "@/db/errors";
import type { Findings } from "@/db/postgres";
import { rawQuery } from "@/db/raw-query";
import { log } from "@/lib/server/platform/log";
import type { Settings } from "@/lib/server/platform/settings";
import { describeDatabase } from "./settings";

const NO_PRIVILEGE = "42501";

function warnAbout({ encoding, isolation }: Findings): void {
  if (encoding !== "UTF8") {
    log.warn({ encoding }, "The database is not in UTF8, so some names and messages will fail. Move to one that is");
  }
  if (isolation !== "read committed") {
    const advice = "Run ALTER ROLE CURRENT_USER SET default_transaction_isolation = 'read committed'";
    log.warn({ isolation }, `With this isolation level, changes made at the same moment will fail. ${advice}`);
  }
}

export async function connectPostgres(settings: Settings, url: string): Promise<Connection> {
  const { examinePostgres, openPostgres } = await import("@/db/postgres");
  const examine = (given: string, variable: string): Promise<Findings> =>
    examinePostgres(given).catch((error: unknown) => {
      const { message, code } = driverError(error) as NodeJS.ErrnoException;
      const where = describeDatabase({ ...settings, DATABASE_URL: given });
      throw new Error(`Can't use ${where} (${message || code}). Check ${variable}.`);
    });
  const findings = await examine(url, "DATABASE_URL");
  const directUrl = settings.DATABASE_DIRECT_URL;
  if (directUrl) await examine(directUrl, "DATABASE_DIRECT_URL");
  warnAbout(findings);
  return openPostgres(url, { pooled: findings.pooled, directUrl });
}

/** Since PostgreSQL 15, all rights on a database don't include making tables in it. */
export function explainRefusedMigration(database: Database): (error: unknown) => Promise<never> {
  return async (error) => {
    const { message } = driverError(error) as Error;
    if (codeOf(error) !== NO_PRIVILEGE || !/schema|database/.test(message)) throw error;
    const [names] = await rawQuery<{ role: string; name: string }>(
      database,
      sql`select quote_ident(current_user) as role, quote_ident(current_database()) as name`,
    );
    const grants = `GRANT CREATE ON DATABASE ${names?.name} TO ${names?.role}; GRANT ALL ON SCHEMA public TO ${names?.role};`;
    throw new Error(`Can't make the tables (${message}). Connect to ${names?.name} as its owner, and run: ${grants}`);
  };
}

import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { dumpDatabase } from "@/db/backup/dump";
import { writeBackupFile } from "@/db/backup/file";
import { adoptConnection, type Connection, type Database } from "@/db/client";
import { databaseFolder } from "@/db/folder-lock";
import { lockSchema, type Migration, migrate, schemaVersion } from "@/db/migrations";
import { backupFolder } from "@/lib/server/owner/backups";
import { log } from "@/lib/server/platform/log";
import type { Settings } from "@/lib/server/platform/settings";
import { describeError } from "./errors";
import { shippedMigrations } from "./package-files";
import { connectPostgres, explainRefusedMigration } from "./postgres";
import { progressLine } from "./progress";

/** Each driver is loaded on demand, so that a server on PostgreSQL doesn't carry the embedded engine. */
async function connect(settings: Settings): Promise<Connection> {
  if (!settings.DATABASE_URL) return (await import("@/db/embedded")).openEmbedded(settings.DATA_DIR);
  return connectPostgres(settings, settings.DATABASE_URL);
}

/** Opens the database for the length of `work`, and makes it the one that the use cases see. */
export async function usingDatabase<Value>(
  settings: Settings,
  work: (connection: Connection) => Promise<Value>,
): Promise<Value> {
  const connection = await connect(settings);
  adoptConnection(connection);
  return work(connection).finally(() => connection.close());
}

export function hasEmbeddedDatabase({ DATA_DIR }: Settings): boolean {
  return existsSync(databaseFolder(DATA_DIR));
}

export function datedBackupName(prefix: string): string {
  return `${prefix}-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}Z.backup`;
}

async function backUp(connection: Connection, { DATA_DIR }: Settings, migrations: Migration[]): Promise<void> {
  const folder = backupFolder(DATA_DIR);
  mkdirSync(folder, { recursive: true });
  const file = join(folder, datedBackupName("before-upgrade"));
  await writeBackupFile(file, await dumpDatabase(connection, migrations), progressLine("Backing up"));
  log.info({ file }, "Backed up the database before upgrading it");
}

async function backUpBeforeUpgrade(connection: Connection, settings: Settings, migrations: Migration[]): Promise<void> {
  if (connection.kind === "embedded") return backUp(connection, settings, migrations);
  if (settings.BACKUPS === 0) return;
  // Servers may start together, and none may migrate what another is still reading.
  const underLock = async (transaction: Database): Promise<void> => {
    await lockSchema(transaction);
    // This waits, idle, for as long as the backup takes on a connection of its own.
    await transaction.execute(sql`set local idle_in_transaction_session_timeout = 0`);
    if ((await schemaVersion(transaction, migrations)) < migrations.length)
      await backUp(connection, settings, migrations);
  };
  await connection
    .unhurried((database) => database.transaction(underLock))
    .catch((error: unknown) => {
      const advice = "Give DATA_DIR a folder with room, or make a backup of your own and set BACKUPS=0.";
      throw new Error(`The backup before upgrading failed (${describeError(error)}). Nothing was changed. ${advice}`);
    });
}

/** Brings the schema up to date, after a backup to go back to. */
export async function upgradeDatabase(connection: Connection, settings: Settings): Promise<void> {
  const migrations = shippedMigrations();
  const version = await connection.unhurried((database) => schemaVersion(database, migrations));
  if (version === migrations.length) return;
  if (version > 0) await backUpBeforeUpgrade(connection, settings, migrations);
  await connection.unhurried((database) => migrate(database, migrations).catch(explainRefusedMigration(database)));
  if (version > 0) log.info({ from: version, to: migrations.length }, "Upgraded the database");
}

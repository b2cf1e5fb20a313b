import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { dumpDatabase } from "@/db/backup/dump";
import { writeBackupFile } from "@/db/backup/file";
import { adoptConnection, type Connection } from "@/db/client";
import { databaseFolder } from "@/db/folder-lock";
import { migrate, schemaVersion } from "@/db/migrations";
import { backupFolder } from "@/lib/server/owner/backups";
import { log } from "@/lib/server/platform/log";
import type { Settings } from "@/lib/server/platform/settings";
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

/** Brings the schema up to date. Nobody else looks after an embedded database, so that is backed up first. */
export async function upgradeDatabase(connection: Connection, { DATA_DIR }: Settings): Promise<void> {
  const migrations = shippedMigrations();
  const version = await connection.unhurried((database) => schemaVersion(database, migrations));
  if (version === migrations.length) return;
  if (connection.kind === "embedded" && version > 0) {
    const folder = backupFolder(DATA_DIR);
    mkdirSync(folder, { recursive: true });
    const file = join(folder, datedBackupName("before-upgrade"));
    await writeBackupFile(file, await dumpDatabase(connection, migrations), progressLine("Backing up"));
    log.info({ file }, "Backed up the database before upgrading it");
  }
  await connection.unhurried((database) => migrate(database, migrations).catch(explainRefusedMigration(database)));
  if (version > 0) log.info({ from: version, to: migrations.length }, "Upgraded the database");
}

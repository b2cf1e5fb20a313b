import { readBackupFile } from "@/db/backup/file";
import type { Backup } from "@/db/backup/format";
import { checkRestorable, holdsData, loadBackup } from "@/db/backup/load";
import { createEmbedded, openLockedEmbedded } from "@/db/embedded";
import { lockFolder } from "@/db/folder-lock";
import type { Migration } from "@/db/migrations";
import { hasServers } from "@/db/presence";
import type { Settings } from "@/lib/server/platform/settings";
import { hasServer } from "../control/socket";
import { hasEmbeddedDatabase, usingDatabase } from "../database";
import { shippedMigrations } from "../package-files";
import { explainRefusedMigration } from "../postgres";
import { progressLine } from "../progress";
import { describeDatabase } from "../settings";
import { describeContents } from "./backup";

type Job = { settings: Settings; backup: Backup; migrations: Migration[]; force: boolean };

function stillRunning(settings: Settings): Error {
  return new Error(`A server is running on ${describeDatabase(settings)}. Stop it before you restore.`);
}

function notEmpty(settings: Settings): Error {
  return new Error(`${describeDatabase(settings)} already holds accounts or games. Add --force to replace them.`);
}

function restorePostgres({ settings, backup, migrations, force }: Job): Promise<void> {
  return usingDatabase(settings, ({ unhurried }) =>
    unhurried(async (database) => {
      if (await hasServers(database)) throw stillRunning(settings);
      if (!force && (await holdsData(database, migrations))) throw notEmpty(settings);
      await loadBackup(database, backup, migrations).catch(explainRefusedMigration(database));
    }),
  );
}

/** With `force` the old database is never opened, so it may be damaged or from any other release. */
async function restoreEmbedded({ settings, backup, migrations, force }: Job): Promise<void> {
  const exists = hasEmbeddedDatabase(settings);
  if (exists && (await hasServer(settings.DATA_DIR))) throw stillRunning(settings);
  const unlock = await lockFolder(settings.DATA_DIR);
  try {
    if (exists && !force) {
      const old = await openLockedEmbedded(settings.DATA_DIR);
      if (await holdsData(old.db, migrations).finally(old.close)) throw notEmpty(settings);
    }
    await createEmbedded(settings.DATA_DIR, (database) => loadBackup(database, backup, migrations));
  } finally {
    unlock();
  }
}

export async function restore(settings: Settings, file: string, force: boolean): Promise<void> {
  const migrations = shippedMigrations();
  const backup = await readBackupFile(file, progressLine("Restoring"));
  checkRestorable(backup.header, migrations);
  await (settings.DATABASE_URL ? restorePostgres : restoreEmbedded)({ settings, backup, migrations, force });
  const { header } = backup;
  console.log(`Restored ${describeContents(header)}, as of ${header.createdAt}, to ${describeDatabase(settings)}`);
}

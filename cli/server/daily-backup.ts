import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { withLiveCopy } from "@/db/backup/live-copy";
import { holdsData } from "@/db/backup/load";
import { db } from "@/db/client";
import { DAY, MINUTE } from "@/lib/contracts/limits";
import { type BackupFile, backupFolder, listBackups } from "@/lib/server/owner/backups";
import { startJob } from "@/lib/server/platform/jobs";
import { log } from "@/lib/server/platform/log";
import type { Settings } from "@/lib/server/platform/settings";
import { endTrouble, startTrouble } from "@/lib/server/platform/troubles";
import { datedBackupName } from "../database";
import { packageRoot, shippedMigrations } from "../package-files";

const PREFIX = "daily";
/** Starting is busy enough, and a server that keeps crashing shouldn't spend its time on this. */
const FIRST_CHECK_MS = MINUTE * 1000;

function dailyBackups(settings: Settings): BackupFile[] {
  return listBackups(settings).filter(({ name }) => name.startsWith(`${PREFIX}-`));
}

/** The host's own command, in a process of its own, so that its work and its memory are not the server's. */
async function runBackupCommand(file: string, source: Record<string, string | undefined>): Promise<void> {
  const command = [join(packageRoot, "dist/cli.js"), "backup", file];
  const env = { ...process.env, DATABASE_URL: "", DATABASE_DIRECT_URL: "", LOG_LEVEL: "silent", ...source };
  // Run where there is no .env file.
  const running = promisify(execFile)(process.execPath, command, { env, cwd: join(file, ".."), windowsHide: true });
  const { child } = running;
  const stop = (): void => void child.kill();
  process.once("exit", stop);
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  await running
    .catch(({ stderr, message }: { stderr?: string; message: string }) => {
      throw new Error(stderr?.trim().split("\n").at(-1) || message);
    })
    .finally(() => process.off("exit", stop));
}

/** Older ones go only after the new one is safe. */
async function backUp(settings: Settings): Promise<void> {
  const { DATA_DIR, DATABASE_URL, DATABASE_DIRECT_URL } = settings;
  const folder = backupFolder(DATA_DIR);
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) if (/^daily-.*\.part$/.test(name)) rmSync(join(folder, name));
  const file = join(folder, datedBackupName(PREFIX));
  if (DATABASE_URL) await runBackupCommand(file, { DATABASE_URL, DATABASE_DIRECT_URL });
  else await withLiveCopy(db(), DATA_DIR, (copy) => runBackupCommand(file, { DATA_DIR: copy }));
  for (const { path } of dailyBackups(settings).slice(settings.BACKUPS)) rmSync(path);
  log.info({ file }, "Made the daily backup");
}

/** The files say when one is due, so a computer that is often switched off gets its backups too. */
export async function backUpIfDue(settings: Settings): Promise<void> {
  if (settings.BACKUPS === 0 || !(await holdsData(db(), shippedMigrations()))) return;
  try {
    const [last] = dailyBackups(settings);
    if (!last || Math.abs(Date.now() - last.at.getTime()) >= DAY * 1000) await backUp(settings);
    endTrouble("backup");
  } catch (error) {
    startTrouble("backup", error);
  }
}

/** Nothing waits for it when the server stops: a backup that is cut short is made again. */
export function startDailyBackups(settings: Settings): void {
  const job = { name: "daily-backup", everySeconds: 10 * MINUTE, run: () => backUpIfDue(settings) };
  setTimeout(() => startJob(job), FIRST_CHECK_MS).unref();
}

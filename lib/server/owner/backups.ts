import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "@/lib/server/platform/settings";

export type BackupFile = { name: string; path: string; at: Date; bytes: number };

export function backupFolder(dataDir: string): string {
  return join(dataDir, "backups");
}

/** Those in the data folder, newest first. A file gets such a name only once it has been read back. */
export function listBackups({ DATA_DIR }: Settings): BackupFile[] {
  const folder = backupFolder(DATA_DIR);
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
  const files = names
    .filter((name) => name.endsWith(".backup"))
    .map((name) => {
      const path = join(folder, name);
      const { mtime: at, size: bytes } = statSync(path);
      return { name, path, at, bytes };
    });
  return files.sort((a, b) => b.at.getTime() - a.at.getTime());
}

import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// In a quick restart, the server before this one may still be letting go.
const PATIENCE_MS = 2000;

export class FolderInUseError extends Error {
  constructor(folder: string) {
    super(`The data folder ${folder} is already in use by another server. Stop that one, or set DATA_DIR elsewhere.`);
  }
}

/** Where a data folder keeps the embedded engine's own files. */
export function databaseFolder(folder: string): string {
  return join(folder, "database");
}

/**
 * Two processes on one embedded database would corrupt it silently. The operating system holds this lock, so it
 * ends with its process, even on `kill -9`, and never goes stale. Returns the function that releases it.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  // A native module, loaded only now so that a system without it can still use PostgreSQL.
  const { tryLock } = await import("fs-native-extensions").catch((cause: unknown) => {
    const advice = "Set DATABASE_URL to use PostgreSQL, or use a system with glibc, such as Debian.";
    throw new Error(`The embedded database needs a file lock that this system (Alpine?) can't load. ${advice}`, {
      cause,
    });
  });
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // Windows locks only a file that is open for more than appending.
  const fd = openSync(join(folder, "lock"), "a+", 0o600);
  const giveUpAt = performance.now() + PATIENCE_MS;
  while (!tryLock(fd)) {
    if (performance.now() > giveUpAt) {
      closeSync(fd);
      throw new FolderInUseError(folder);
    }
    await sleep(50);
  }
  return () => closeSync(fd);
}

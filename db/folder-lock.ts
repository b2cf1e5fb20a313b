import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { tryLock } from "fs-native-extensions";

export class FolderInUseError extends Error {
  constructor(folder: string) {
    super(`Another server is using the data folder ${folder}. Stop it, or set DATA_DIR to another folder.`);
  }
}

/**
 * Two processes on one embedded database would corrupt it silently. The operating system holds this lock, so it
 * ends with its process, even on `kill -9`, and never goes stale. Returns the function that releases it.
 */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const fd = openSync(join(folder, "lock"), "a", 0o600);
  if (tryLock(fd)) return () => closeSync(fd);
  closeSync(fd);
  throw new FolderInUseError(folder);
}

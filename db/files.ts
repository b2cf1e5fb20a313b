import { closeSync, fsyncSync, openSync, statSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// On Windows a virus scanner or an indexer may hold a new file for a moment, and nothing can move or remove it then.
const RETRIES = process.platform === "win32" ? 10 : 0;

/** Makes a file's contents, or a folder's list of names, survive a power cut. */
export function syncToDisk(path: string): void {
  const isFolder = statSync(path).isDirectory();
  // Windows has no way to sync a folder.
  if (isFolder && process.platform === "win32") return;
  const fd = openSync(path, isFolder ? "r" : "r+");
  try {
    fsyncSync(fd);
  } finally {
    closeSync(fd);
  }
}

/** Renames a file or a folder, for good. */
export async function moveIntoPlace(from: string, to: string, retries = RETRIES): Promise<void> {
  try {
    await rename(from, to);
  } catch (error) {
    if (retries === 0) throw error;
    await sleep(200);
    return moveIntoPlace(from, to, retries - 1);
  }
  syncToDisk(dirname(to));
}

export function removeFolder(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: RETRIES });
}

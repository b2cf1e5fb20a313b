import { closeSync, fsyncSync, openSync, statSync } from "node:fs";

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

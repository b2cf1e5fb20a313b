import { createWriteStream, existsSync, rmSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { moveIntoPlace, syncToDisk } from "@/db/files";
import { type Backup, BackupError, type Header, type Progress, parseBackup } from "./format";

async function* checkedLines({ header, batches }: Backup): AsyncGenerator<string> {
  yield `${JSON.stringify(header)}\n`;
  for await (const { line } of batches) yield `${line}\n`;
}

/** The file gets its name only once it is on the disk and has been read back whole. It holds keys, so it is private. */
export async function writeBackupFile(path: string, text: Readable, report: Progress): Promise<Header> {
  const draft = `${path}.${process.pid}.part`;
  try {
    if (!existsSync(dirname(path))) throw new Error(`There is no folder ${dirname(path)}.`);
    const backup = await parseBackup(text, report);
    await pipeline(checkedLines(backup), createGzip(), createWriteStream(draft, { flags: "wx", mode: 0o600 }));
    syncToDisk(draft);
    for await (const _batch of (await readBackupFile(draft, () => {})).batches);
    await moveIntoPlace(draft, path);
    return backup.header;
  } finally {
    text.destroy();
    rmSync(draft, { force: true });
  }
}

export async function readBackupFile(path: string, report: Progress): Promise<Backup> {
  const file = await open(path);
  const stats = await file.stat();
  if (stats.isDirectory() || (stats.isFile() && stats.size === 0)) {
    await file.close();
    throw new BackupError("foreign");
  }
  const text = createGunzip().setEncoding("utf8");
  // A failure destroys `text` with the same error, which is how the reader hears of it.
  pipeline(file.createReadStream(), text).catch(() => {});
  return parseBackup(text, report);
}

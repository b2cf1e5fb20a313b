import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { dumpDatabase } from "@/db/backup/dump";
import { writeBackupFile } from "@/db/backup/file";
import type { Header } from "@/db/backup/format";
import type { Settings } from "@/lib/server/platform/settings";
import { readingDatabase } from "../control/reach";
import { datedBackupName } from "../database";
import { shippedMigrations } from "../package-files";
import { progressLine } from "../progress";
import { describeDatabase } from "../settings";

export function describeContents({ tables: { users = 0, games = 0, moves = 0 } }: Header): string {
  const counted = Object.entries({ player: users, game: games, move: moves });
  const parts = counted.map(([noun, count]) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`);
  return new Intl.ListFormat("en-GB").format(parts);
}

export async function backup(settings: Settings, file: string | undefined, force: boolean): Promise<void> {
  const path = resolve(file ?? datedBackupName("snakes-and-ladders"));
  if (existsSync(path) && !force) throw new Error(`${path} already exists. Add --force to replace it.`);
  const header = await readingDatabase(settings, async (connection) =>
    writeBackupFile(path, await dumpDatabase(connection, shippedMigrations()), progressLine("Backing up")),
  );
  console.log(`Saved ${describeContents(header)} from ${describeDatabase(settings)} to ${path}`);
  console.log("The file holds keys and the dice of running games. Keep it private.");
}

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { runCommand, startServer, temporaryFolder } from "@/test/processes/server";
import { roller, siteWith } from "./scale";
import type { Section } from "./section";
import { median, millisecondsOf } from "./statistics";

const GAMES = 10_000;

async function succeed(...command: Parameters<typeof runCommand>): Promise<void> {
  const { code, output } = await runCommand(...command);
  if (code !== 0) throw new Error(output);
}

/** One player rolls twenty times a second while an embedded database of 500,000 moves is backed up. */
export const measureBackup: Section = async (postgresUrl) => {
  const { server: filled, pair, databaseUrl } = await siteWith(postgresUrl, GAMES);
  await filled.stop();
  const folder = temporaryFolder();
  const [file, DATA_DIR] = [join(folder.path, "site.backup"), join(folder.path, "data")];
  await succeed(["backup", file], { DATABASE_URL: databaseUrl });
  await succeed(["restore", file], { DATA_DIR });
  const server = await startServer({ DATA_DIR, PORT: filled.port });
  const roll = await roller(pair, 50);

  async function rollDuring(work: Promise<unknown>): Promise<number[]> {
    const waits: number[] = [];
    const ended = work.then(() => true);
    do waits.push(await roll());
    while (!(await Promise.race([ended, sleep(50, false)])));
    return waits;
  }
  const idle = await rollDuring(sleep(5000));
  const backup = millisecondsOf(() => succeed(["backup", file, "--force"], { DATA_DIR }));
  const during = await rollDuring(backup);
  await server.stop();
  folder.remove();
  return {
    backupSeconds: (await backup) / 1000,
    rollInBackup: { idleMs: median(idle), medianMs: median(during), longestMs: Math.max(...during) },
  };
};

// What a test sets up here is taken down when that test ends.
import { cpSync } from "node:fs";
import { inject, onTestFinished } from "vitest";
import { adoptConnection } from "@/db/client";
import { openPostgres } from "@/db/postgres";
import { createDatabase } from "@/test/processes/postgres";
import { startServer, temporaryFolder } from "@/test/processes/server";

export const hasPostgres = inject("postgresUrl") !== "";

export function scratchFolder() {
  const folder = temporaryFolder();
  onTestFinished(folder.remove);
  return folder.path;
}

/** The settings for a fresh embedded database. */
export function embedded() {
  const DATA_DIR = scratchFolder();
  cpSync(inject("emptyDataFolder"), DATA_DIR, { recursive: true });
  return { DATA_DIR };
}

/** The settings for a fresh database on PostgreSQL. */
export async function postgres() {
  const { url, drop } = await createDatabase(inject("postgresUrl"));
  onTestFinished(drop);
  return { DATABASE_URL: url };
}

export const databases = [
  { name: "the embedded database", fresh: embedded },
  ...(hasPostgres ? [{ name: "PostgreSQL", fresh: postgres }] : []),
];

export async function serverOn(...how: Parameters<typeof startServer>) {
  const server = await startServer(...how);
  onTestFinished(async () => void (await server.stop("SIGKILL")));
  return server;
}

/** Lets the test itself use a server's database. */
export function connectTo({ DATABASE_URL }: { DATABASE_URL: string }) {
  const opened = openPostgres(DATABASE_URL);
  adoptConnection(opened);
  onTestFinished(opened.close);
  return opened.db;
}

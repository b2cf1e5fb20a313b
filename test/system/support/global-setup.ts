import type { TestProject } from "vitest/node";
import { findPostgres, startPostgres } from "@/scripts/postgres.mjs";
import { build } from "@/scripts/steps.mjs";
import { startServer, temporaryFolder } from "@/test/processes/server";

declare module "vitest" {
  interface ProvidedContext {
    /** A data folder as a first start leaves it, to copy. */
    emptyDataFolder: string;
    /** Empty when PostgreSQL is not installed. */
    postgresUrl: string;
  }
}

export default async function globalSetup({ provide }: TestProject) {
  await build();
  const folder = temporaryFolder();
  const [postgres] = await Promise.all([
    // Only a power cut could tell the difference, and no test makes one.
    findPostgres() ? startPostgres({ fsync: false }) : undefined,
    startServer({ DATA_DIR: folder.path }).then((server) => server.stop()),
  ]);
  provide("emptyDataFolder", folder.path);
  provide("postgresUrl", postgres?.url ?? "");
  return () => {
    folder.remove();
    postgres?.remove();
  };
}

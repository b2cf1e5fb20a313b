import { build } from "@/scripts/steps.mjs";
import { createDatabase } from "@/test/processes/postgres";
import { startServer } from "@/test/processes/server";

/** One server for all the tests, unless E2E_URL names a running one. Returns the way to stop it. */
export default async function globalSetup() {
  if (process.env.E2E_URL) return;
  await build();
  const { TEST_DATABASE_URL } = process.env;
  const database = TEST_DATABASE_URL ? await createDatabase(TEST_DATABASE_URL) : undefined;
  // Without the flags for a short life.
  const server = await startServer(
    { DATABASE_URL: database?.url ?? "" },
    { command: [process.execPath, "dist/cli.js"] },
  );
  process.env.E2E_URL = server.url;
  return async () => {
    await server.stop();
    await database?.drop();
    const errors = server.output().match(/^.*("level":"error"|⨯).*$/gm);
    if (errors) console.error(`The server logged errors:\n${errors.join("\n")}`);
  };
}

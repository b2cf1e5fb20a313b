import type { Settings } from "@/lib/server/platform/settings";
import { hasEmbeddedDatabase, usingDatabase } from "../database";
import { localOperations, type Operations } from "./operations";
import { operationsOfServer } from "./socket";

/** Runs a command on an existing database: through the server that has it, or else by opening it. */
export async function withOperations<Value>(
  settings: Settings,
  work: (operations: Operations) => Promise<Value>,
): Promise<Value> {
  if (!settings.DATABASE_URL) {
    if (!hasEmbeddedDatabase(settings)) {
      throw new Error(`There is no database in ${settings.DATA_DIR}. Say where it is with --data-dir or DATABASE_URL.`);
    }
    const running = await operationsOfServer(settings.DATA_DIR);
    if (running) return work(running);
  }
  return usingDatabase(settings, () => work(localOperations));
}

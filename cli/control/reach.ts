// A command reaches an existing database through the server that has it, or else by opening it.
import type { Connection } from "@/db/client";
import type { Settings } from "@/lib/server/platform/settings";
import { hasEmbeddedDatabase, usingDatabase } from "../database";
import { type OperationName, type OperationResult, operate } from "./operations";
import { askServer, hasServer, withCopyFromServer } from "./socket";

async function isHeldByServer(settings: Settings): Promise<boolean> {
  if (settings.DATABASE_URL) return false;
  if (hasEmbeddedDatabase(settings)) return hasServer(settings.DATA_DIR);
  throw new Error(`There is no database in ${settings.DATA_DIR}. Say where it is with --data-dir or DATABASE_URL.`);
}

export async function runOperation<Name extends OperationName>(
  settings: Settings,
  name: Name,
  username: string,
): Promise<OperationResult<Name>> {
  if (await isHeldByServer(settings)) return askServer(settings.DATA_DIR, name, username);
  return usingDatabase(settings, () => operate(name, username));
}

/** For long reading. What `read` changes may be lost, since a running server lends only a copy. */
export async function readingDatabase<Value>(
  settings: Settings,
  read: (connection: Connection) => Promise<Value>,
): Promise<Value> {
  if (!(await isHeldByServer(settings))) return usingDatabase(settings, read);
  return withCopyFromServer(settings.DATA_DIR, (DATA_DIR) => usingDatabase({ ...settings, DATA_DIR }, read));
}

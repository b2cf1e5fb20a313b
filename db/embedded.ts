import fs from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import type { Connection } from "./client";
import { lockFolder } from "./folder-lock";

type NodeFileSystem = { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };

/**
 * PGlite never calls fsync, so a power cut could lose a move that was already acknowledged. Turning it on reaches
 * into internals: the version is pinned, and a test checks that a commit is synced.
 */
async function openDurably(dataDir: string): Promise<PGlite> {
  const startParams = [...PGlite.defaultStartParams.filter((flag) => flag !== "-F"), "-c", "wal_sync_method=fsync"];
  const client = await PGlite.create({ dataDir, startParams });
  const { NODEFS } = client.Module as unknown as { NODEFS: NodeFileSystem };
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    // A directory has no descriptor here.
    if (nfd !== undefined) fs.fsyncSync(nfd);
    return 0;
  };
  return client;
}

/** A first start that was cut short must not leave half a database, so it is made aside and then moved in. */
async function createIfMissing(dataDir: string): Promise<void> {
  if (fs.existsSync(dataDir)) return;
  const draft = `${dataDir}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create({ dataDir: draft })).close();
  fs.renameSync(draft, dataDir);
}

export function embeddedConnection(client: PGlite, onClosed: () => void = () => {}): Connection {
  const db = drizzle(client);
  return {
    kind: "embedded",
    db,
    migrate: (migrationsFolder) => migrate(db, { migrationsFolder }),
    // One process has the folder, so there is no other server to hear.
    listen: async () => {},
    close: () => client.close().finally(onClosed),
  };
}

export async function openEmbedded(folder: string): Promise<Connection> {
  const unlock = lockFolder(folder);
  try {
    const dataDir = join(folder, "database");
    await createIfMissing(dataDir);
    return embeddedConnection(await openDurably(dataDir), unlock);
  } catch (error) {
    unlock();
    throw error;
  }
}

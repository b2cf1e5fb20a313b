import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll } from "vitest";
import { adoptConnection, type Connection, db } from "@/db/client";
import { readClock } from "@/db/clock";
import { embeddedConnection } from "@/db/embedded";
import { migrate, readMigrations } from "@/db/migrations";
import { openPostgres } from "@/db/postgres";
import { setRuntime } from "@/lib/server/platform/runtime";
import { parseSettings } from "@/lib/server/platform/settings";
import manifest from "@/package.json";
import { createDatabase } from "./processes/postgres";

/** A PostgreSQL server on which tests may create databases. Without one, they use the embedded database. */
export const postgresUrl = process.env.TEST_DATABASE_URL;

export const migrations = readMigrations("drizzle");

/** Making an embedded database takes seconds and loading one doesn't, so a migrated one is kept on disk. */
async function embeddedTemplate() {
  const madeFrom = JSON.stringify([migrations, manifest.dependencies["@electric-sql/pglite"]]);
  const path = `node_modules/.cache/test-database/${createHash("sha256").update(madeFrom).digest("hex")}.tar`;
  if (!existsSync(path)) {
    const client = await PGlite.create();
    await migrate(embeddedConnection(client).db, migrations);
    await client.exec("checkpoint");
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.${process.pid}`, Buffer.from(await (await client.dumpDataDir("none")).arrayBuffer()));
    renameSync(`${path}.${process.pid}`, path);
    await client.close();
  }
  return new Blob([readFileSync(path)]);
}

/** A migrated, empty database. Closing it throws it away. */
async function openFresh(): Promise<Connection> {
  if (!postgresUrl) return embeddedConnection(await PGlite.create({ loadDataDir: await embeddedTemplate() }));
  const { url, drop } = await createDatabase(postgresUrl);
  const opened = openPostgres(url);
  await migrate(opened.db, migrations);
  return { ...opened, close: () => opened.close().then(drop) };
}

export function applySettings(env = {}) {
  const settings = parseSettings({ RATE_LIMITS: "off", ...env });
  setRuntime({ settings, secret: "a secret for tests", appUrl: "http://localhost:3000" });
}

/** Gives the calling test file a migrated database, and the given settings. */
export function withDatabase(env = {}) {
  let opened: Connection;
  beforeAll(async () => {
    opened = await openFresh();
    adoptConnection(opened);
    applySettings(env);
  }, 120_000);
  afterAll(() => opened.close(), 60_000);
}

async function defineClock(expression: string) {
  await db().execute(
    sql.raw(
      `create or replace function app_now() returns timestamptz language sql stable as $$ select ${expression} $$`,
    ),
  );
}

/** Stops the database's clock at a moment. */
export function setClock(moment: Date | string) {
  return defineClock(`'${new Date(moment).toISOString()}'::timestamptz`);
}

/** Moves the database's clock on, and stops it there. */
export async function advanceClock(seconds: number) {
  await setClock(new Date((await readClock()).getTime() + seconds * 1000));
}

import { randomBytes } from "node:crypto";
import { PGlite } from "@electric-sql/pglite";
import { sql } from "drizzle-orm";
import postgres from "postgres";
import { afterAll, beforeAll } from "vitest";
import { adoptConnection, db } from "@/db/client";
import { embeddedConnection } from "@/db/embedded";
import { openPostgres } from "@/db/postgres";
import { setRuntime } from "@/lib/server/platform/runtime";
import { parseSettings } from "@/lib/server/platform/settings";

/** A PostgreSQL server on which tests may create databases. Without one, they use the embedded database. */
export const postgresUrl = process.env.TEST_DATABASE_URL;

async function openFresh() {
  if (!postgresUrl) return embeddedConnection(await PGlite.create());
  const name = `test_${randomBytes(6).toString("hex")}`;
  const admin = postgres(postgresUrl, { max: 1, onnotice: () => {} });
  await admin.unsafe(`create database ${name}`);
  const url = new URL(postgresUrl);
  url.pathname = name;
  const opened = openPostgres(url.href);
  const close = async () => {
    await opened.close();
    await admin.unsafe(`drop database ${name} with (force)`);
    await admin.end();
  };
  return { ...opened, close };
}

export function applySettings(env = {}) {
  const settings = parseSettings({ RATE_LIMITS: "off", ...env });
  if (!settings.ok) throw new Error(settings.error.message);
  setRuntime({ settings: settings.value, secret: "a secret for tests", appUrl: "http://localhost:3000" });
}

/** Gives the calling test file a migrated database, and the given settings. */
export function withDatabase(env = {}) {
  let opened: Awaited<ReturnType<typeof openFresh>>;
  beforeAll(async () => {
    opened = await openFresh();
    adoptConnection(opened);
    await opened.migrate("drizzle");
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

export async function readClock() {
  const [{ now }] = await db().select({ now: sql`app_now()::text` }).from(sql`(values (1)) as one`);
  return new Date(now);
}

/** Stops the database's clock at a moment. */
export function setClock(moment: Date | string) {
  return defineClock(`'${new Date(moment).toISOString()}'::timestamptz`);
}

/** Moves the database's clock on, and stops it there. */
export async function advanceClock(seconds: number) {
  await setClock(new Date((await readClock()).getTime() + seconds * 1000));
}

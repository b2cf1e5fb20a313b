import { once } from "node:events";
import { PassThrough, type Readable } from "node:stream";
import { getTableName, type SQL, sql } from "drizzle-orm";
import type { Connection, Database } from "@/db/client";
import { type Migration, schemaVersion, tablesAt } from "@/db/migrations";
import { rawQuery } from "@/db/raw-query";
import { clockReading } from "@/db/schema/clock-reading";
import { relayed, runningServers } from "@/db/schema/platform";
import { BACKUP_FORMAT, BACKUP_VERSION, type Header } from "./format";

const BATCH = sql.raw("250");
/** A line is parsed in one piece, and a row can be as large as a request. */
const LINE_LENGTH = 1_000_000;

/** Their rows are about the servers that are running now, and would mislead wherever the backup is restored. */
const SAVED_EMPTY: string[] = [relayed, runningServers, clockReading].map(getTableName);

function savedRows(table: string): SQL {
  return sql`${sql.identifier(table)} t where ${sql.raw(String(!SAVED_EMPTY.includes(table)))}`;
}

function* linesFor(table: string, batch: { json: string }[]): Generator<string> {
  let rows = "";
  for (const [index, { json }] of batch.entries()) {
    rows += rows ? `,${json}` : json;
    if (rows.length < LINE_LENGTH && index < batch.length - 1) continue;
    yield `{"table":${JSON.stringify(table)},"rows":[${rows}]}\n`;
    rows = "";
  }
}

async function* tableLines(snapshot: Database, table: string): AsyncGenerator<string> {
  const rows = sql`select row_to_json(t)::text as json from ${savedRows(table)}`;
  await snapshot.execute(sql`declare backup no scroll cursor for ${rows}`);
  for (;;) {
    const batch = await rawQuery<{ json: string }>(snapshot, sql`fetch ${BATCH} from backup`);
    if (batch.length === 0) break;
    yield* linesFor(table, batch);
  }
  await snapshot.execute(sql`close backup`);
}

/** The tables come from the migrations' own record of the schema, so a new one can't be forgotten. */
async function* backupLines(snapshot: Database, migrations: Migration[]): AsyncGenerator<string> {
  const schema = await schemaVersion(snapshot, migrations);
  if (schema === 0) throw new Error("There is nothing to back up: no server has used this database.");
  const createdAt = new Date().toISOString();
  const header: Header = { format: BACKUP_FORMAT, version: BACKUP_VERSION, schema, createdAt, tables: {} };
  const tables = tablesAt(schema, migrations);
  for (const table of tables) {
    const [row] = await rawQuery<{ count: string }>(snapshot, sql`select count(*)::text from ${savedRows(table)}`);
    header.tables[table] = Number(row?.count);
  }
  yield `${JSON.stringify(header)}\n`;
  for (const table of tables) yield* tableLines(snapshot, table);
}

/**
 * The text of a backup, as of one moment, read only as fast as it is taken. Resolves once there is something to read,
 * so that a database that can't be backed up is an error here.
 */
export async function dumpDatabase(connection: Connection, migrations: Migration[]): Promise<Readable> {
  const text = new PassThrough({ encoding: "utf8" });
  const closed = new AbortController();
  text.once("close", () => closed.abort());
  const write = async (snapshot: Database): Promise<void> => {
    for await (const line of backupLines(snapshot, migrations)) {
      if (!text.write(line)) await once(text, "drain", { signal: closed.signal });
    }
  };
  connection
    .unhurried((database) =>
      database.transaction(write, { isolationLevel: "repeatable read", accessMode: "read only" }),
    )
    .then(
      () => text.end(),
      (error: Error) => text.destroy(error),
    );
  await once(text, "readable");
  return text;
}

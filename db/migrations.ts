import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import type { Database } from "./client";
import { rawQuery } from "./raw-query";

/** One generated migration, with the names of the tables that exist once it has run. */
export type Migration = { statements: string[]; hash: string; createdAt: number; tables: string[] };

type Snapshot = { tables: Record<string, { name: string }> };

const MIGRATION_LOCK = 0x536e616b;
// Drizzle's own ledger, so that drizzle-kit agrees with us about what has run.
const LEDGER = sql`drizzle.__drizzle_migrations`;

export class NewerDatabaseError extends Error {
  constructor() {
    super(
      "This database was written by a newer release of Snakes and Ladders. Upgrade to use it. Nothing was changed.",
    );
  }
}

/** A schema's version is the number of these that have run. */
export function readMigrations(folder: string): Migration[] {
  return readMigrationFiles({ migrationsFolder: folder }).map(({ sql: statements, hash, folderMillis }, index) => {
    const snapshotFile = join(folder, "meta", `${String(index).padStart(4, "0")}_snapshot.json`);
    const snapshot: Snapshot = JSON.parse(readFileSync(snapshotFile, "utf8"));
    return {
      statements,
      hash,
      createdAt: folderMillis,
      tables: Object.values(snapshot.tables).map(({ name }) => name),
    };
  });
}

export function tablesAt(version: number, migrations: Migration[]): string[] {
  return migrations[version - 1]?.tables ?? [];
}

/** 0 for an empty database. Throws if it has had a migration that this release doesn't know. */
export async function schemaVersion(database: Database, migrations: Migration[]): Promise<number> {
  const ledgers = sql`select from pg_tables where schemaname = 'drizzle' and tablename = '__drizzle_migrations'`;
  if ((await rawQuery(database, ledgers)).length === 0) return 0;
  const applied = await rawQuery<{ at: string }>(
    database,
    sql`select created_at::text as at from ${LEDGER} order by id`,
  );
  if (applied.some(({ at }, index) => Number(at) !== migrations[index]?.createdAt)) throw new NewerDatabaseError();
  return applied.length;
}

/** Until the transaction ends, no other server can change the schema. */
export async function lockSchema(transaction: Database): Promise<void> {
  await transaction.execute(sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
}

/**
 * Runs whichever of the migrations haven't run, all or none. Drizzle's migrator can't serve here: it takes no lock,
 * accepts a newer database, and can't stop at an older version, which a restore needs.
 */
export function migrate(database: Database, migrations: Migration[]): Promise<void> {
  return database.transaction(async (transaction) => {
    await lockSchema(transaction);
    const version = await schemaVersion(transaction, migrations);
    if (version === 0) {
      await transaction.execute(sql`create schema if not exists drizzle`);
      await transaction.execute(
        sql`create table if not exists ${LEDGER} (id serial primary key, hash text not null, created_at bigint)`,
      );
    }
    for (const { statements, hash, createdAt } of migrations.slice(version)) {
      for (const statement of statements) await transaction.execute(sql.raw(statement));
      await transaction.execute(sql`insert into ${LEDGER} (hash, created_at) values (${hash}, ${createdAt})`);
    }
  });
}

/** Removes everything that the migrations made, and nothing else that shares the database. */
export async function dropSchema(transaction: Database, migrations: Migration[]): Promise<void> {
  const version = await schemaVersion(transaction, migrations);
  if (version === 0) return;
  for (const table of tablesAt(version, migrations)) {
    await transaction.execute(sql`drop table ${sql.identifier(table)} cascade`);
  }
  const source = migrations.slice(0, version).flatMap(({ statements }) => statements);
  for (const [, name = ""] of source.join("\n").matchAll(/create (?:or replace )?function "?(\w+)/gi)) {
    await transaction.execute(sql`drop function if exists ${sql.identifier(name)} cascade`);
  }
  await transaction.execute(sql`drop table ${LEDGER}`);
}

import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { migrations, withDatabase } from "@/test/database";
import { db } from "./client";
import { migrate, NewerDatabaseError, schemaVersion, tablesAt } from "./migrations";
import { rawQuery } from "./raw-query";

withDatabase();

const later = (...statements: string[]) => ({ statements, hash: "later", createdAt: 1, tables: [] });

async function tableNames() {
  const rows = await rawQuery(db(), sql`select tablename from pg_tables where schemaname = 'public'`);
  return rows.map(({ tablename }) => tablename).sort();
}

test("the snapshots name every table, so a backup has them all", async () => {
  expect(await tableNames()).toEqual(tablesAt(migrations.length, migrations).toSorted());
});

test("the schema has nothing that a restore would have to learn about", async () => {
  const unsupported = sql`
    select sequence_name::text from information_schema.sequences where sequence_schema = 'public'
    union all select trigger_name::text from information_schema.triggers
    union all select column_name::text from information_schema.columns where is_generated = 'ALWAYS'`;
  expect(await rawQuery(db(), unsupported)).toEqual([]);
});

test("a migration that fails leaves nothing behind", async () => {
  await expect(migrate(db(), [...migrations, later("create table half (a int)", "nonsense")])).rejects.toThrow();
  expect(await tableNames()).not.toContain("half");
  expect(await schemaVersion(db(), migrations)).toBe(migrations.length);
});

test("a database from a newer release is refused", async () => {
  await expect(migrate(db(), migrations.slice(0, -1))).rejects.toThrow(NewerDatabaseError);
  await expect(migrate(db(), [...migrations.slice(0, -1), later("select 1")])).rejects.toThrow(NewerDatabaseError);
});

import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { migrations, withDatabase } from "@/test/database";
import { readBackupFile } from "./backup/file";
import { loadBackup } from "./backup/load";
import { db } from "./client";
import { dropSchema, migrate, NewerDatabaseError, schemaVersion, tablesAt } from "./migrations";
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

test("an upgrade leaves a class's list open only for a lesson under way, and numbers its lessons", async () => {
  const before = migrations.findIndex(({ statements }) => statements.join().includes('ADD COLUMN "open_until"'));
  await dropSchema(db(), migrations);
  await migrate(db(), migrations.slice(0, before));
  await db().execute(sql`with teacher as (insert into users (display_name) values ('Tess') returning id),
    classes as (insert into groups (kind, name, owner_id, locked, chat_on)
      select 'class', name, id, name = 'locked', false from teacher, unnest('{idle,locked,playing}'::text[]) name returning *)
    insert into lessons (group_id, settings, started_at, ends_at, ended_at)
      select id, '{}', now() - make_interval(days => ago), now() + interval '5 minutes', case when ago > 0 then now() end
      from classes, generate_series(0, 1) ago where ago > 0 or name <> 'idle'`);
  await migrate(db(), migrations);
  const classes = sql`select name, open_until is not null as open,
    (select number from lessons where group_id = groups.id and ended_at is null) as running from groups order by name`;
  expect(await rawQuery(db(), classes)).toEqual([
    { name: "idle", open: false, running: null },
    { name: "locked", open: false, running: 2 },
    { name: "playing", open: true, running: 2 },
  ]);
});

test("an upgrade gives each game its origin", async () => {
  const before = migrations.findIndex(({ statements }) => statements.join().includes('ADD COLUMN "origin"'));
  await dropSchema(db(), migrations);
  const backup = await readBackupFile("test/fixtures/0.1.0-groups/family.backup", () => {});
  await loadBackup(db(), backup, migrations.slice(0, before));
  await migrate(db(), migrations);
  const kinds = sql`select distinct origin, kind from games left join groups on groups.id = group_id order by origin`;
  expect(await rawQuery(db(), kinds)).toEqual([
    { origin: "circle", kind: "circle" },
    { origin: "friendly", kind: null },
    { origin: "lesson", kind: "class" },
  ]);
});

test("an upgrade has the worker carry each suspension into its games", async () => {
  const before = migrations.findIndex(({ statements }) => statements.join().includes('ADD COLUMN "locked_out"'));
  await dropSchema(db(), migrations);
  const backup = await readBackupFile("test/fixtures/0.1.0-groups/family.backup", () => {});
  await loadBackup(db(), backup, migrations.slice(0, before));
  await migrate(db(), migrations);
  const recorded = sql`select kind, display_name from follow_ups join users on users.id::text = input ->> 'userId'`;
  expect(await rawQuery(db(), recorded)).toEqual([{ kind: "apply-suspension", display_name: "Pest" }]);
});

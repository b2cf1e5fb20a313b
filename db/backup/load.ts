import { sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { dropSchema, lockSchema, type Migration, migrate, schemaVersion, tablesAt } from "@/db/migrations";
import { rawQuery } from "@/db/raw-query";
import { type Backup, BackupError, type Header } from "./format";

type ForeignKey = { table: string; name: string; definition: string };

/** A server that was only started has made its keys, and that is nothing to protect. */
export async function holdsData(database: Database, migrations: Migration[]): Promise<boolean> {
  if (tablesAt(await schemaVersion(database, migrations), migrations).length === 0) return false;
  return (await rawQuery(database, sql`select 1 from users union all select 1 from games limit 1`)).length > 0;
}

export function checkRestorable({ schema, tables }: Header, migrations: Migration[]): void {
  if (schema > migrations.length) throw new BackupError("newer");
  const expected = tablesAt(schema, migrations).toSorted();
  if (JSON.stringify(Object.keys(tables).sort()) !== JSON.stringify(expected)) throw new BackupError("damaged");
}

/** Rows can point at each other in circles, so no order of loading suits the keys. Adding one back checks it. */
async function withoutForeignKeys(transaction: Database, tables: string[], work: () => Promise<void>): Promise<void> {
  const keys = await rawQuery<ForeignKey>(
    transaction,
    sql`select relname as "table", conname as name, pg_get_constraintdef(k.oid) as definition
        from pg_constraint k join pg_class t on t.oid = conrelid
        where contype = 'f' and pg_table_is_visible(t.oid) and relname in ${tables}`,
  );
  for (const { table, name } of keys) {
    await transaction.execute(sql`alter table ${sql.identifier(table)} drop constraint ${sql.identifier(name)}`);
  }
  await work();
  for (const { table, name, definition } of keys) {
    await transaction.execute(
      sql`alter table ${sql.identifier(table)} add constraint ${sql.identifier(name)} ${sql.raw(definition)}`,
    );
  }
}

/**
 * Replaces the database's contents in one transaction. The rows go into the schema that they were saved from, and
 * the later migrations then carry them forward as they would have in place.
 */
export function loadBackup(database: Database, { header, batches }: Backup, migrations: Migration[]): Promise<void> {
  checkRestorable(header, migrations);
  return database.transaction(async (transaction) => {
    await lockSchema(transaction);
    await dropSchema(transaction, migrations);
    await migrate(transaction, migrations.slice(0, header.schema));
    const tables = Object.keys(header.tables);
    await withoutForeignKeys(transaction, tables, async () => {
      for await (const { table, line } of batches) {
        const rows = sql`json_populate_recordset(null::${sql.identifier(table)}, ${line}::text::json -> 'rows')`;
        await transaction.execute(sql`insert into ${sql.identifier(table)} select * from ${rows}`);
      }
    });
    for (const table of tables) await transaction.execute(sql`analyze ${sql.identifier(table)}`);
    await migrate(transaction, migrations);
  });
}

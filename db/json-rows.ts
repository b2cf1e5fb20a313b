import { type Column, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";

// A game's seats travel as one JSON value, so that reading or writing a whole game is one prepared statement,
// however many play.

function commaSeparated(parts: SQL[]): SQL {
  return sql.join(parts, sql`, `);
}

/** A subquery for a select list: the table's matching rows, as an array. */
export function nestedRows<Table extends PgTable>(
  table: Table,
  where: SQL,
  orderBy: Column,
): SQL<Table["$inferSelect"][]> {
  const columns = Object.entries(getTableColumns(table));
  const values = commaSeparated(columns.map(([, column]) => sql`${column}`));
  const revive = (row: unknown[]): Table["$inferSelect"] => {
    const revived: Record<string, unknown> = {};
    columns.forEach(([key, column], index) => {
      revived[key] = row[index] === null ? null : column.mapFromDriverValue(row[index]);
    });
    return revived as Table["$inferSelect"];
  };
  return sql`(select coalesce(json_agg(json_build_array(${values}) order by ${orderBy}), '[]') from ${table} where ${where})`.mapWith(
    (rows: unknown[][]) => rows.map(revive),
  );
}

export type GivenRows<Key extends string> = { source: SQL; fields: Record<Key, SQL> };

/** Rows that arrive as JSON text in the placeholder `name`, typed like `columns`. Select `fields` from `source`. */
export function givenRows<Key extends string>(name: string, columns: Record<Key, Column>): GivenRows<Key> {
  const entries = Object.entries<Column>(columns);
  const alias = sql.identifier(`given_${name}`);
  const types = commaSeparated(
    entries.map(([key, column]) => sql`${sql.identifier(key)} ${sql.raw(column.getSQLType())}`),
  );
  const fields = Object.fromEntries(entries.map(([key]) => [key, sql`${alias}.${sql.identifier(key)}`]));
  return {
    source: sql`json_to_recordset(${sql.placeholder(name)}::text::json) as ${alias}(${types})`,
    fields: fields as Record<Key, SQL>,
  };
}

/** Every field, in the table's order, for `insert ... select`. */
export function allFields({ fields }: GivenRows<string>): SQL {
  return commaSeparated(Object.values(fields));
}

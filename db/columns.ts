import { type Placeholder, type SQL, sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  customType,
  type PgCustomColumnBuilder,
  type PgTimestampBuilderInitial,
  timestamp,
} from "drizzle-orm/pg-core";

/** The database's clock, which every server shares. Tests move it by redefining the function. */
export const databaseNow: SQL<Date> = sql`app_now()`.mapWith((value: string) => new Date(value));

export function secondsFromNow(seconds: number | Placeholder): SQL<Date> {
  return sql`app_now() + make_interval(secs => ${seconds})`;
}

/** Milliseconds, as in JavaScript, so that a time read and written again is the same time. */
export function instant<Name extends string>(name: Name): PgTimestampBuilderInitial<Name> {
  return timestamp(name, { withTimezone: true, precision: 3 });
}

type ParsedJson<Value> = PgCustomColumnBuilder<{
  name: string;
  dataType: "custom";
  columnType: "PgCustomColumn";
  data: Value;
  driverParam: unknown;
  enumValues: undefined;
}>;

/** JSON that an earlier release may have written in another shape, which `parse` brings up to date on reading. */
export function parsedJson<Value>(name: string, parse: (stored: unknown) => Value): ParsedJson<Value> {
  const column = customType<{ data: Value; driverData: unknown }>({
    dataType: () => "jsonb",
    toDriver: (value) => JSON.stringify(value),
    fromDriver: parse,
  });
  return column(name);
}

/** A check that a column holds one of our own constants. */
export function oneOf(column: AnyPgColumn, values: readonly string[]): SQL {
  return sql`${column} in (${sql.raw(values.map((value) => `'${value}'`).join(", "))})`;
}

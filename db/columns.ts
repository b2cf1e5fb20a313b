import { type SQL, sql } from "drizzle-orm";
import { type AnyPgColumn, type PgTimestampBuilderInitial, timestamp } from "drizzle-orm/pg-core";

/** The database's clock, which every server shares. Tests move it by redefining the function. */
export const databaseNow: SQL<Date> = sql`app_now()`.mapWith((value: string) => new Date(value));

export function secondsFromNow(seconds: number): SQL<Date> {
  return sql`app_now() + make_interval(secs => ${seconds})`;
}

/** Milliseconds, as in JavaScript, so that a time read and written again is the same time. */
export function instant<Name extends string>(name: Name): PgTimestampBuilderInitial<Name> {
  return timestamp(name, { withTimezone: true, precision: 3 });
}

/** A check that a column holds one of our own constants. */
export function oneOf(column: AnyPgColumn, values: readonly string[]): SQL {
  return sql`${column} in (${sql.raw(values.map((value) => `'${value}'`).join(", "))})`;
}

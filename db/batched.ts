import { type Column, type SQL, sql } from "drizzle-orm";

/**
 * Turns a read of many keys into a read of one. Reads asked for in the same turn of the event loop share a query,
 * so the busier the server, the less each costs. Nothing is cached: the query always runs after the asking.
 */
export function batched<Value>(
  readMany: (keys: string[]) => Promise<Map<string, Value>>,
): (key: string) => Promise<Value | undefined> {
  let next: { keys: string[]; found: Promise<Map<string, Value>> } | null = null;
  return async (key) => {
    if (!next) {
      const keys: string[] = [];
      const found = new Promise(setImmediate).then(() => {
        next = null;
        return readMany(keys);
      });
      next = { keys, found };
    }
    next.keys.push(key);
    return (await next.found).get(key);
  };
}

/** For a prepared query that takes `keys`. The subquery hides their number, so that PostgreSQL plans it only once. */
export function amongKeys(column: Column): SQL {
  const type = sql.raw(`${column.getSQLType()}[]`);
  return sql`${column} = any((select ${sql.placeholder("keys")}::${type})::${type})`;
}

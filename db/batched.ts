import { type Column, type SQL, sql } from "drizzle-orm";
import { commitNow, holdsCommits } from "./last-commit";

/**
 * Turns a statement for many into a call for one. Calls made in the same turn of the event loop share a statement,
 * so the busier the server, the less each costs. Nothing is cached or put off: it runs after the asking, and
 * before the answer.
 */
export function batched<Ask, Answer>(
  answerAll: (asks: Ask[]) => Promise<Map<Ask, Answer>>,
): (ask: Ask) => Promise<Answer | undefined> {
  let next: { asks: Ask[]; answers: Promise<Map<Ask, Answer>> } | null = null;
  return async (ask) => {
    if (holdsCommits()) await commitNow();
    if (!next) {
      const asks: Ask[] = [];
      const answers = new Promise(setImmediate).then(() => {
        next = null;
        return answerAll(asks);
      });
      next = { asks, answers };
    }
    next.asks.push(ask);
    return (await next.answers).get(ask);
  };
}

/** For a prepared query that takes `keys`. The subquery hides their number, so that PostgreSQL plans it only once. */
export function amongKeys(column: Column): SQL {
  const type = sql.raw(`${column.getSQLType()}[]`);
  return sql`${column} = any((select ${sql.placeholder("keys")}::${type})::${type})`;
}

import { type messages, type PGlite, parse, protocol, type QueryOptions, type Results } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import type { Database } from "./client";

// Drizzle's driver for PGlite ignores a statement's name, so PostgreSQL would parse and plan it on every call. That is
// most of the database's time for a roll. Here a named statement is prepared once, as the other driver does it.

const { serialize } = protocol;

/** A table can grow for a while before it is analysed, and a plan made for an empty one reads all of it. */
export const PLAN_LASTS_MS = 30_000;

type Plan = { name: string; description: messages.BackendMessage[]; madeAt: number };

function plannedQueries(client: PGlite): Pick<PGlite, "query"> {
  const plans = new Map<string, Plan>();

  async function planFor(text: string): Promise<Plan> {
    const kept = plans.get(text);
    if (kept && Date.now() - kept.madeAt < PLAN_LASTS_MS) return kept;
    const name = kept?.name ?? `plan_${plans.size}`;
    await client.execProtocolStream(serialize.close({ type: "S", name }));
    await client.execProtocolStream(serialize.parse({ name, text }));
    const description = await client.execProtocolStream(serialize.describe({ type: "S", name }));
    const plan = { name, description, madeAt: Date.now() };
    plans.set(text, plan);
    return plan;
  }

  async function run<Row>(text: string, params: unknown[], options?: QueryOptions): Promise<Results<Row>> {
    try {
      const { name, description } = await planFor(text);
      const values = parse.parseDescribeStatementResults(description).map((type, at) => {
        const param = params[at] ?? null;
        return param === null ? null : (client.serializers[type] ?? String)(param);
      });
      await client.execProtocolStream(serialize.bind({ statement: name, values }));
      const answer = await client.execProtocolStream(serialize.execute());
      return parse.parseResults([...description, ...answer], client.parsers, options)[0] as Results<Row>;
    } finally {
      // This commits, or ends the failure.
      await client.execProtocolStream(serialize.sync());
    }
  }

  return {
    // The two locks that PGlite's own query takes, so that it never lands inside someone's transaction.
    query: (text, params = [], options) =>
      client._runExclusiveTransaction(() => client._runExclusiveQuery(() => run(text, params, options))),
  };
}

export function drizzleKeepingPlans(client: PGlite): Database {
  const database = drizzle(client);
  const { session } = database._;
  const unnamed = session.prepareQuery.bind(session);
  // A prepared statement calls nothing of its client but `query`.
  const { session: named } = drizzle({ client: plannedQueries(client) as PGlite })._;
  session.prepareQuery = (query, fields, name, ...rest) =>
    name ? named.prepareQuery(query, fields, name, ...rest) : unnamed(query, fields, name, ...rest);
  return database;
}

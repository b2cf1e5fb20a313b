// Through a pooler no connection can LISTEN. Servers then leave what they would NOTIFY in a table, and poll it.
import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, not, sql } from "drizzle-orm";
import type { Connection, Database } from "./client";
import { relayed } from "./schema/platform";

const POLL_MS = 200;
/** Rows can commit out of order, so each poll looks this far back, and leaves out those it has had. */
const WINDOW_MS = 5000;
const window = sql`make_interval(secs => ${WINDOW_MS / 1000})`;
/** It has an end too, or rows from before the clock was set back would be heard again and again. */
const inWindow = sql`(${relayed.at} between now() - ${window} and now() + ${window})`;

export function relayThrough(database: Database, closed: AbortSignal): Pick<Connection, "listen" | "notify"> {
  const listen: Connection["listen"] = async (channel, onMessage, onListening) => {
    const heardAt = new Map<string, number>();
    let polledAt = Number.NEGATIVE_INFINITY;
    let tidiedAt = 0;

    async function poll(): Promise<void> {
      const startedAt = performance.now();
      const unheard = sql`${relayed.id} <> all(${sql.param([...heardAt.keys()])}::uuid[])`;
      const rows = await database
        .select()
        .from(relayed)
        .where(and(eq(relayed.channel, channel), inWindow, unheard))
        .orderBy(relayed.at);
      const now = performance.now();
      if (now - polledAt > WINDOW_MS) onListening();
      polledAt = startedAt;
      for (const [id, at] of heardAt) if (startedAt - at > WINDOW_MS) heardAt.delete(id);
      for (const { id, payloads } of rows) {
        heardAt.set(id, now);
        for (const payload of payloads) onMessage(payload);
      }
      if (now - tidiedAt < WINDOW_MS) return;
      tidiedAt = now;
      await database.delete(relayed).where(not(inWindow));
    }

    async function keepPolling(): Promise<void> {
      // A failed poll needs no report: a long run of them ends in `onListening`, and the worker logs an outage.
      while (!closed.aborted)
        await sleep(POLL_MS, null, { signal: closed })
          .then(poll)
          .catch(() => {});
    }

    await poll();
    void keepPolling();
  };
  return {
    listen,
    notify: async (channel, payloads) => void (await database.insert(relayed).values({ channel, payloads })),
  };
}

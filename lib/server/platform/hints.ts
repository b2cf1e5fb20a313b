import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { connection, db } from "@/db/client";
import type { Hint } from "@/lib/contracts/game";
import { log } from "./log";
import { shared } from "./shared";

/** `onGap` says that hints may have been missed. */
export type HintListener = { onHint: (hint: Hint) => void; onGap: () => void };

/** A topic is a user's id or a game's. */
type Addressed = { hint: Hint; topics: string[] };

const CHANNEL = "game_hints";
const BATCH_MS = 25;
// PostgreSQL refuses a payload of 8,000 bytes.
const PAYLOAD_BYTES = 7800;

const hub = shared("hints", () => ({
  server: randomUUID(),
  listeners: new Map<string, Set<HintListener>>(),
  unsent: [] as Addressed[],
}));

export function listenForHints(topic: string, listener: HintListener): () => void {
  const listeners = hub.listeners.get(topic) ?? new Set();
  hub.listeners.set(topic, listeners.add(listener));
  return () => {
    if (listeners.delete(listener) && listeners.size === 0) hub.listeners.delete(topic);
  };
}

function tellListeners({ hint, topics }: Addressed): void {
  for (const topic of topics) for (const listener of hub.listeners.get(topic) ?? []) listener.onHint(hint);
}

function packPayloads(batch: Addressed[]): string[] {
  const payloads: string[] = [];
  let payload: string = hub.server;
  for (const line of batch.map((addressed) => JSON.stringify(addressed))) {
    if (payload.length + line.length >= PAYLOAD_BYTES) {
      payloads.push(payload);
      payload = hub.server;
    }
    payload += `\n${line}`;
  }
  return [...payloads, payload];
}

async function tellOtherServers(): Promise<void> {
  try {
    for (const payload of packPayloads(hub.unsent.splice(0))) {
      await db().execute(sql`select pg_notify(${CHANNEL}, ${payload})`);
    }
  } catch (err) {
    log.debug({ err }, "Hints were not passed on; clients will catch up by polling");
  }
}

/**
 * Call only after the commit. Other servers are told in batches and outside the write, because a transaction that
 * notifies takes a lock on the whole cluster.
 */
export function publishHint(hint: Hint, userIds: Iterable<string>): void {
  const addressed = { hint, topics: [hint.gameId, ...userIds] };
  tellListeners(addressed);
  if (connection().kind === "postgres" && hub.unsent.push(addressed) === 1) setTimeout(tellOtherServers, BATCH_MS);
}

export async function hearOtherServers(): Promise<void> {
  const onMessage = (payload: string): void => {
    const [server, ...lines] = payload.split("\n");
    if (server !== hub.server) for (const line of lines) tellListeners(JSON.parse(line));
  };
  const onListening = (): void => {
    for (const listeners of [...hub.listeners.values()]) for (const listener of [...listeners]) listener.onGap();
  };
  await connection().listen(CHANNEL, onMessage, onListening);
}

import { randomUUID } from "node:crypto";
import { connection } from "@/db/client";
import { afterCommit } from "@/db/last-commit";
import type { Hint } from "@/lib/contracts/game";
import type { StreamEvents } from "@/lib/contracts/stream";
import { log } from "./log";
import { shared } from "./shared";

// Carries events to the open streams of every server. A topic is a user's id or a game's.

/** One event, as JSON text that is made once for all who get it. */
export type Broadcast = { name: string; data: string };

/** `onGap` says that events may have been missed. */
export type Listener = { onBroadcast: (broadcast: Broadcast) => void; onGap: () => void };

const CHANNEL = "broadcasts";
const BATCH_MS = 25;
// PostgreSQL refuses a payload of 8,000 bytes. The largest event fits in one, with this many topics.
const PAYLOAD_BYTES = 7900;
const MOST_EVENT_BYTES = 6000;
const TOPICS_PER_LINE = 45;

const hub = shared("broadcasts", () => ({
  server: randomUUID(),
  listeners: new Map<string, Set<Listener>>(),
  unsent: [] as string[],
}));

export function listenTo(topic: string, listener: Listener): () => void {
  const listeners = hub.listeners.get(topic) ?? new Set();
  hub.listeners.set(topic, listeners.add(listener));
  return () => {
    if (listeners.delete(listener) && listeners.size === 0) hub.listeners.delete(topic);
  };
}

function tellListeners(topics: string[], broadcast: Broadcast): void {
  for (const topic of topics) for (const listener of hub.listeners.get(topic) ?? []) listener.onBroadcast(broadcast);
}

function packPayloads(lines: string[]): string[] {
  const payloads: { text: string; bytes: number }[] = [];
  for (const line of lines) {
    const bytes = Buffer.byteLength(line) + 1;
    const last = payloads.at(-1);
    if (last && last.bytes + bytes <= PAYLOAD_BYTES) {
      last.text += `\n${line}`;
      last.bytes += bytes;
    } else payloads.push({ text: `${hub.server}\n${line}`, bytes });
  }
  return payloads.map(({ text }) => text);
}

/** One batch at a time, so that they arrive in order. A batch stays in `unsent` until it has gone. */
async function tellOtherServers(): Promise<void> {
  const count = hub.unsent.length;
  try {
    await connection().notify(CHANNEL, packPayloads(hub.unsent));
  } catch (err) {
    log.debug({ err }, "Events were not passed on; clients will catch up by polling");
  }
  hub.unsent.splice(0, count);
  if (hub.unsent.length > 0) setTimeout(tellOtherServers, BATCH_MS);
}

/** Other servers are told outside the write, because a transaction that notifies takes a lock on the whole cluster. */
function send(topics: string[], broadcast: Broadcast): void {
  tellListeners(topics, broadcast);
  if (connection().kind !== "postgres") return;
  const { name, data } = broadcast;
  for (let first = 0; first < topics.length; first += TOPICS_PER_LINE) {
    // JSON text holds neither a tab nor a line break.
    const line = `${topics.slice(first, first + TOPICS_PER_LINE)}\t${name}\t${data}`;
    if (hub.unsent.push(line) === 1) setTimeout(tellOtherServers, BATCH_MS);
  }
}

/**
 * Call only after the commit. An event that is too large is not sent, but its hint is. Like any event it may be lost,
 * so whatever shows it must also poll.
 */
export function publish<Name extends keyof StreamEvents>(
  topics: Iterable<string>,
  name: Name,
  event: StreamEvents[Name],
  hint?: Hint,
): void {
  const data = JSON.stringify(event);
  if (Buffer.byteLength(data) <= MOST_EVENT_BYTES) afterCommit(() => send([...topics], { name, data }));
  else if (hint) publishHint(topics, hint);
}

export function publishHint(topics: Iterable<string>, hint: Hint): void {
  publish(topics, "hint", hint);
}

/** Tells these people's open pages that something other than a game has changed. */
export function publishChange(userIds: Iterable<string>, subject: string): void {
  publish(userIds, "changed", { subject });
}

export async function hearOtherServers(): Promise<void> {
  const onMessage = (payload: string): void => {
    if (payload.startsWith(hub.server)) return;
    for (const line of payload.split("\n").slice(1)) {
      const [topics = "", name = "", data = ""] = line.split("\t");
      tellListeners(topics.split(","), { name, data });
    }
  };
  const onListening = (): void => {
    for (const listeners of [...hub.listeners.values()]) for (const listener of [...listeners]) listener.onGap();
  };
  await connection().listen(CHANNEL, onMessage, onListening);
}

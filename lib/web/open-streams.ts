import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { BEAT_MS } from "@/lib/contracts/stream";
import { findLapsed, type Pass } from "@/lib/server/accounts/passes";
import { type Broadcast, listenTo } from "@/lib/server/platform/broadcast";
import { log } from "@/lib/server/platform/log";

// The life of this server's event streams, from when they have been let in.

/** So that a stream ends within a second of its pass. */
const CHECK_MS = 400;
const MOST_UNREAD_BYTES = 64 * 1024;
const BEAT = "event: beat\ndata: null\n\n";

export type StreamAccess = { topic: string; mostStreams: number; pass: Pass };

type Stream = { pass: Pass; beatAt: number; beat: () => void; end: () => void };

const open = new Set<Stream>();
const byTopic = new Map<string, Set<Stream>>();
let tending = false;

const encoded = new WeakMap<Broadcast, Buffer>();

function bytesOf(broadcast: Broadcast): Buffer {
  const bytes = encoded.get(broadcast) ?? Buffer.from(`event: ${broadcast.name}\ndata: ${broadcast.data}\n\n`);
  encoded.set(broadcast, bytes);
  return bytes;
}

/** A beat tells a page that it can trust the stream, so none is sent while the passes can't be checked. */
async function tendStreams(): Promise<void> {
  tending = true;
  while (open.size > 0) {
    await sleep(CHECK_MS, null, { ref: false });
    try {
      for (const stream of await findLapsed([...open])) stream.end();
      const due = performance.now() - BEAT_MS;
      for (const stream of open) if (stream.beatAt <= due) stream.beat();
    } catch (err) {
      log.debug({ err }, "The open streams could not be checked");
    }
  }
  tending = false;
}

export function countStreams(): number {
  return open.size;
}

export function startStream(response: ServerResponse, { topic, mostStreams, pass }: StreamAccess): void {
  const siblings = byTopic.get(topic) ?? new Set();
  const stream: Stream = { pass, beatAt: 0, beat, end };
  const stopListening = listenTo(topic, {
    onBroadcast: (broadcast) => send(bytesOf(broadcast)),
    // A client fetches whenever it reconnects.
    onGap: end,
  });

  function send(text: string | Buffer): void {
    if (response.writableLength > MOST_UNREAD_BYTES) end();
    else response.write(text);
  }
  function beat(): void {
    stream.beatAt = performance.now();
    send(BEAT);
  }
  function end(): void {
    if (!open.delete(stream)) return;
    if (siblings.delete(stream) && siblings.size === 0) byTopic.delete(topic);
    stopListening();
    if (response.writableLength > 0) response.destroy();
    else response.end();
  }

  open.add(stream);
  byTopic.set(topic, siblings.add(stream));
  // The oldest makes room: it is usually a phone that went to sleep without hanging up.
  if (siblings.size > mostStreams) siblings.values().next().value?.end();
  response.on("close", end);
  // The stream ends with its connection, so an event needs no chunk around it, and is one write.
  response.removeHeader("transfer-encoding");
  response.writeHead(200, {
    "content-type": "text/event-stream; charset=utf-8",
    "cache-control": "no-store, no-transform",
    "x-accel-buffering": "no",
    connection: "close",
  });
  send("retry: 1000\n\n");
  beat();
  if (!tending) void tendStreams();
}

export function endAllStreams(): void {
  for (const stream of open) stream.end();
}

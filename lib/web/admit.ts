import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { finished } from "node:stream/promises";
import { LRUCache } from "lru-cache";
import { limits } from "@/lib/contracts/limits";
import { limitsAreOff, tooMany } from "@/lib/server/limits/check-limit";
import { inFairTurn, type Share } from "@/lib/server/limits/fair-share";
import { apiViewer } from "./credentials";
import { describeClient, isFromSelf } from "./prepare-request";
import { refuse } from "./reply";
import { isStreamRequest } from "./stream";
import { addressOf } from "./visitor";

// Every request is counted here, before anything reads its body, and then waits its caller's turn. The counts are this
// server's own and in memory, since a write to the database for each would cost more than a poll.

type Quota = { perMinute: number; mostWaiting: number; share: Share };

/** Each pupil with a seat is a person. An address has to hold a few classes that have not joined yet, or only watch. */
const quotas = {
  person: { perMinute: 4000, mostWaiting: 100, share: { part: 1 / 8, burstMs: 1500 } },
  address: { perMinute: 30_000, mostWaiting: 1000, share: { part: 1 / 2, burstMs: 10_000 } },
} satisfies Record<string, Quota>;

/**
 * A class types its code all at once, from one address, before any pupil is a person. In one queue, the pause after each
 * page would double their wait. So that page has a few queues, for as many requests as a few classes make.
 */
const CLASS_DOOR = {
  path: /^\/code(\?|$)/,
  queues: 3,
  most: 600,
  everyMs: 600_000,
  share: { part: 1 / 6, burstMs: 15_000 },
};

const STREAM_COUNTS_AS = 20;
const BYTES_THAT_COUNT_AS_ONE = 4096;
const BYTES_PER_MS = 4096;

/** Only for counting, so it may outlive the session. */
const people = new LRUCache<string, string>({
  max: 20_000,
  maxSize: 16_000_000,
  sizeCalculation: (_, key) => key.length,
});
const tallies = new LRUCache<string, { since: number; count: number; waiting: number }>({ max: 50_000 });
const doorVisits = new LRUCache<string, { count: number }>({ max: 50_000, ttl: CLASS_DOOR.everyMs });

/** A cookie or token counts against its address until it has been found to be someone's. */
function personBehind({ headers: { authorization, cookie } }: IncomingMessage): string | undefined {
  const credentials = authorization ?? cookie;
  return credentials ? people.get(credentials) : undefined;
}

/** Whether the request turns out to be a person's. */
async function identify({ headers: { authorization, cookie } }: IncomingMessage): Promise<boolean> {
  const credentials = authorization ?? cookie;
  if (!credentials) return false;
  if (people.has(credentials)) return true;
  const viewer = await apiViewer({ method: "GET", authorization, cookie }).catch(() => null);
  if (viewer) people.set(credentials, viewer.id);
  return people.has(credentials);
}

/** A chunked body doesn't say how long it is, so it is taken to be as long as may be. */
function bodyBytesOf({ headers }: IncomingMessage): number {
  if (headers["transfer-encoding"]) return limits.bodyBytes;
  return Math.min(Number(headers["content-length"] ?? 0), limits.bodyBytes);
}

function weightOf(request: IncomingMessage): number {
  return isStreamRequest(request) ? STREAM_COUNTS_AS : 1 + Math.floor(bodyBytesOf(request) / BYTES_THAT_COUNT_AS_ONE);
}

/** Null for any other page, and once the address has had its number. */
function doorQueue({ url = "" }: IncomingMessage, address: string): string | null {
  if (!CLASS_DOOR.path.test(url)) return null;
  const visits = doorVisits.get(address) ?? { count: 0 };
  if (visits.count === 0) doorVisits.set(address, visits);
  visits.count += 1;
  return visits.count > CLASS_DOOR.most ? null : `door ${visits.count % CLASS_DOOR.queues} ${address}`;
}

function admit(request: IncomingMessage, response: ServerResponse, answer: RequestListener): void {
  const person = personBehind(request);
  const who = person ?? addressOf({ get: (name) => String(request.headers[name]) });
  const { perMinute, mostWaiting, share } = quotas[person ? "person" : "address"];
  const now = performance.now();
  const tally = tallies.get(who) ?? { since: now, count: 0, waiting: 0 };
  tallies.set(who, tally);
  if (now - tally.since >= 60_000) Object.assign(tally, { since: now, count: 0 });

  const count = tally.count + weightOf(request);
  if (count > perMinute || tally.waiting >= mostWaiting) {
    const retryAfter = count > perMinute ? 60 - Math.floor((now - tally.since) / 1000) : 1;
    refuse(response, tooMany("requests", retryAfter).error);
    return;
  }
  tally.count = count;
  tally.waiting += 1;
  const door = person ? null : doorQueue(request, who);
  const takeTurn = async (): Promise<void> => {
    tally.waiting -= 1;
    if (response.destroyed) return;
    // Someone's first request is theirs too, or a class's first boards would all wait in its router's queue.
    if (!person && (await identify(request))) return admit(request, response, answer);
    answer(request, response);
    // A stream is paid for by the count for its opening.
    if (!isStreamRequest(request)) await finished(response).catch(() => null);
  };
  // Most of a large body's cost comes after its turn, when what was parsed from it is collected as garbage.
  const leastMs = bodyBytesOf(request) / BYTES_PER_MS;
  void inFairTurn(door ?? `requests ${who}`, door ? CLASS_DOOR.share : share, takeTurn, leastMs);
}

/** Has each request answered in its sender's turn, or refused at once. One that Next passes on has had its turn. */
export function admitting(answer: RequestListener): RequestListener {
  if (limitsAreOff()) return answer;
  return (request, response) => {
    if (isFromSelf(request) || request.url?.startsWith("/_next/static/")) return answer(request, response);
    describeClient(request);
    admit(request, response, answer);
  };
}

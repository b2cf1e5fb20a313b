import { performance } from "node:perf_hooks";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { inQueue } from "@/lib/server/platform/queues";
import { shared } from "@/lib/server/platform/shared";

// The server has one thread, and the embedded database runs on it. So work is paid for in the time that it really took,
// whatever it was, and whoever has had their share waits. No route needs a price, and none can be forgotten.

/** `part` of the thread's time in the long run, and `burstMs` of it at once after a rest. */
export type Share = { part: number; burstMs: number };

/** For what can always wait a little: bots' moves, downloads and long pages of moves. */
export const BULK: Share = { part: 1 / 6, burstMs: 200 };

/** So that a program which sends one request after another is slowed before it meets a limit by count. */
const LEAST_MS = 4;
/** Longer work is followed by a pause of its own length, even in a burst. Else each step of a roll would wait behind one. */
const HEAVY_MS = 10;
/** Work that takes longer is waiting for something, and what the thread did meanwhile was for others. */
const MOST_MS = 500;
/** A slow upload or a long download doesn't hold up its sender's next request for longer than this. */
const LONGEST_TURN_MS = 250;

const meter = shared("fair-share", () => ({
  running: 0,
  activeMs: 0,
  /** What a piece of work would have been charged, had it run since the start. */
  chargedMs: 0,
  debts: new LRUCache<string, { paidUntil: number; nextAt: number }>({ max: 50_000 }),
}));

/** Splits the time that the thread has been busy among all the work that was under way. */
function readMeter(change: 1 | -1): number {
  const { active } = performance.eventLoopUtilization();
  if (meter.running > 0) meter.chargedMs += (active - meter.activeMs) / meter.running;
  meter.activeMs = active;
  meter.running += change;
  return meter.chargedMs;
}

function charge(who: string, { part, burstMs }: Share, usedMs: number): void {
  const cost = Math.min(Math.max(usedMs, LEAST_MS), MOST_MS);
  const now = performance.now();
  const rested = now - burstMs / part;
  const paidUntil = Math.max(meter.debts.get(who)?.paidUntil ?? rested, rested) + cost / part;
  meter.debts.set(who, { paidUntil, nextAt: Math.max(paidUntil, cost > HEAVY_MS ? now + cost : 0) });
}

/** Waits until `work` has ended, however it ends, but no longer than `ms`. */
function endOf(work: Promise<unknown>, ms: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, ms);
    function end(): void {
      clearTimeout(timer);
      resolve();
    }
    work.then(end, end);
  });
}

/** Runs `work` after the rest of `who`'s, and once their share has paid for that. It costs `leastMs` or more. */
export function inFairTurn<Value>(who: string, share: Share, work: () => Promise<Value>, leastMs = 0): Promise<Value> {
  return new Promise((resolve) => {
    void inQueue(`share ${who}`, async () => {
      const owedMs = (meter.debts.get(who)?.nextAt ?? 0) - performance.now();
      // The embedded database answers without yielding to the event loop, so even without a debt others go first.
      await (owedMs > 0 ? sleep(owedMs) : nextTurn());
      const before = readMeter(1);
      const done = (async () => work())();
      // A long download leaves the meter early. Otherwise it would take on a part of the cost of all other work.
      const charged = endOf(done, MOST_MS).then(() => charge(who, share, Math.max(readMeter(-1) - before, leastMs)));
      resolve(done);
      await endOf(charged, LONGEST_TURN_MS);
    });
  });
}

import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Setup } from "@/lib/engine/move";
import { shared } from "@/lib/server/platform/shared";
import type { Purpose } from "@/lib/server/threads/on-thread";
import { compute } from "./compute";
import type { TaskResult } from "./tasks";

const verdicts = shared("odds-verdicts", () => new LRUCache<string, TaskResult<"vet">>({ max: 300 }));
const underWay = shared("odds-under-way", () => new Map<string, Promise<TaskResult<"vet">>>());

/** The database reorders an object's keys, so the key can't be plain JSON. */
function keyOf({ board, rules }: Setup, players: number): string {
  const parts = [board.size, board.jumps.map(({ from, to }) => [from, to]), Object.entries(rules).sort(), players];
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64");
}

/** A playable setup's fastest strategy, or its refusal. Each setup is worked out once. */
export async function vet(setup: Setup, seats: number, purpose: Purpose): Promise<TaskResult<"vet">> {
  const players = setup.rules.collision === "bump" ? seats : 1;
  const key = keyOf(setup, players);
  const known = verdicts.get(key);
  if (known) return known;

  // A game doesn't share a request's place in the queue, which may be a long way back.
  const ticket = `${purpose} ${key}`;
  const work = underWay.get(ticket) ?? compute({ name: "vet", input: { setup, players } }, purpose);
  underWay.set(ticket, work);
  const verdict = await work.finally(() => underWay.delete(ticket));
  if (verdict.ok || verdict.error.code !== "unavailable") verdicts.set(key, verdict);
  return verdict;
}

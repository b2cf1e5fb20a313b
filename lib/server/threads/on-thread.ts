import type { Piscina } from "piscina";
import { commitNow } from "@/db/last-commit";
import { type Failure, fail } from "@/lib/contracts/result";
import { shared } from "@/lib/server/platform/shared";
import type * as work from "./work";

/** Running games have a thread of their own, which nothing that a visitor sends can fill. */
export type Purpose = "game" | "request";

type Work = typeof work;

const LONGEST_QUEUE = 7;
/** Work is capped to end long before this. It is here for a library that runs away on some input. */
const PATIENCE_MS = 60_000;

export const threads = shared<{ pools?: Record<Purpose | "picture", Piscina> }>("threads", () => ({}));

function run<Value>(pool: Piscina, name: string, input: unknown): Promise<Value> {
  return pool.run(input, { name, signal: AbortSignal.timeout(PATIENCE_MS * (pool.queueSize + 1)) });
}

/** Runs what a visitor asked for, unless too much is waiting already. */
export async function runOnPool<Value>(pool: Piscina, name: string, input: unknown): Promise<Value | Failure> {
  if (pool.queueSize >= LONGEST_QUEUE) return fail("unavailable", "failures.serverBusy", { retryAfter: 5 });
  return run<Value>(pool, name, input);
}

/** Runs a function of work.ts without holding up anyone's roll. Without threads, as in most tests, it runs in place. */
export async function onThread<Name extends keyof Work>(
  name: Name,
  input: Parameters<Work[Name]>[0],
  purpose: Purpose,
): Promise<Awaited<ReturnType<Work[Name]>> | Failure> {
  await commitNow();
  const pool = threads.pools?.[purpose];
  // TypeScript can't pair a name with its own function's types.
  if (!pool) return ((await import("./work"))[name] as (given: unknown) => never)(input);
  return (purpose === "request" ? runOnPool : run)<Awaited<ReturnType<Work[Name]>>>(pool, name, input);
}

import { and, eq, gt, lte, sql } from "drizzle-orm";
import { db, prepared } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { rateLimits } from "@/db/schema/limits";
import { MINUTE } from "@/lib/contracts/limits";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { runtime } from "@/lib/server/platform/runtime";
import { hashSecret } from "@/lib/server/platform/secrets";
import { allowances, type Counted, type LimitName } from "./allowances";

export function limitsAreOff(): boolean {
  return runtime().settings.RATE_LIMITS === "off";
}

function keyOf(name: LimitName, who: string): string {
  return hashSecret(`${runtime().secret} ${name} ${who}`);
}

export function tooMany(what: Counted, retryAfter: number): Failure {
  const values = { reason: { key: `limitFailures.tooMany.${what}` }, minutes: Math.ceil(retryAfter / MINUTE) } as const;
  return fail("rate_limited", "limitFailures.tryAgain", { values, retryAfter });
}

async function refusal(name: LimitName, key: string): Promise<Failure> {
  const [row] = await db()
    .select({ resetsAt: rateLimits.resetsAt, now: databaseNow })
    .from(rateLimits)
    .where(eq(rateLimits.key, key));
  const retryAfter = Math.max(1, row ? Math.floor((row.resetsAt.getTime() - row.now.getTime()) / 1000) : 0);
  return tooMany(allowances[name].what, retryAfter);
}

const spending = prepared((database) => {
  const lapsed = lte(rateLimits.resetsAt, databaseNow);
  return database
    .insert(rateLimits)
    .values({
      key: sql.placeholder("key"),
      used: sql.placeholder("cost"),
      resetsAt: secondsFromNow(sql.placeholder("seconds")),
    })
    .onConflictDoUpdate({
      target: rateLimits.key,
      set: {
        used: sql`excluded.used + case when ${lapsed} then 0 else ${rateLimits.used} end`,
        resetsAt: sql`case when ${lapsed} then excluded.resets_at else ${rateLimits.resetsAt} end`,
      },
      setWhere: sql`${lapsed} or ${rateLimits.used} + excluded.used <= ${sql.placeholder("count")}`,
    })
    .returning({ key: rateLimits.key })
    .prepare("spend_allowance");
});

/**
 * Spends `cost` of the allowance that `who` (a user's id or an address) has in the current window. A refusal spends
 * nothing, so hammering never lengthens the wait. It uses the outer handle: call it before opening a transaction.
 */
export async function checkLimit(name: LimitName, who: string, cost = 1): Promise<Result> {
  if (limitsAreOff() || cost === 0) return ok(null);
  const { count, seconds } = allowances[name];
  const key = keyOf(name, who);
  const spent = await spending().execute({ key, cost, count, seconds });
  return spent.length > 0 ? ok(null) : refusal(name, key);
}

/** For limits on failures only. Paying first and refunding a success leaves no gap for tries sent all at once. */
export async function refundLimit(name: LimitName, who: string): Promise<void> {
  if (limitsAreOff()) return;
  await db()
    .update(rateLimits)
    .set({ used: sql`${rateLimits.used} - 1` })
    .where(and(eq(rateLimits.key, keyOf(name, who)), gt(rateLimits.used, 0)));
}

export async function forgetLapsedLimits(): Promise<void> {
  await db().delete(rateLimits).where(lte(rateLimits.resetsAt, databaseNow));
}

import { and, eq, gt, sql } from "drizzle-orm";
import { db, prepared } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { rateLimits } from "@/db/schema/limits";
import { HOUR } from "@/lib/contracts/limits";
import type { Result } from "@/lib/contracts/result";
import { runtime } from "@/lib/server/platform/runtime";
import { hashSecret } from "@/lib/server/platform/secrets";
import { checkLimit, refundLimit } from "./check-limit";

// Once an address has used up its wrong codes, right ones must be refused too, or guessing could go on. But a code
// that is known at that address already is no guess. So no number of typing mistakes shuts a class out.

type Try = { code: string; address: string };

const KNOWN_SECONDS = 12 * HOUR;

function keyOf({ code, address }: Try): string {
  return hashSecret(`${runtime().secret} known-code ${address} ${code}`);
}

/** For a code that was typed rightly at an address, or shown to its owner there. */
export async function noteKnownCode(known: Try): Promise<void> {
  const resetsAt = secondsFromNow(KNOWN_SECONDS);
  await db()
    .insert(rateLimits)
    .values({ key: keyOf(known), used: 0, resetsAt })
    .onConflictDoUpdate({ target: rateLimits.key, set: { resetsAt } });
}

const knownCode = prepared((database) =>
  database
    .select({ key: rateLimits.key })
    .from(rateLimits)
    .where(and(eq(rateLimits.key, sql.placeholder("key")), gt(rateLimits.resetsAt, databaseNow)))
    .prepare("known_code"),
);

export async function limitCodeGuesses<Value>(tried: Try, guess: () => Promise<Result<Value>>): Promise<Result<Value>> {
  if (runtime().settings.RATE_LIMITS === "off") return guess();
  const [known] = await knownCode().execute({ key: keyOf(tried) });
  if (known) return guess();
  const allowed = await checkLimit("code-guess", tried.address);
  const result = allowed.ok ? await guess() : allowed;
  if (!result.ok) return result;
  await noteKnownCode(tried);
  await refundLimit("code-guess", tried.address);
  return result;
}

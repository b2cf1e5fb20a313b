import { setTimeout as sleep } from "node:timers/promises";
import { eq, lte } from "drizzle-orm";
import { db } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { receipts } from "@/db/schema/receipts";
import { MINUTE } from "@/lib/contracts/limits";

const KEPT_FOR = 30 * MINUTE;
/** If a server dies during the work, a repeat may take it up after this. */
const CLAIM_SECONDS = MINUTE;
const WAIT = { times: 20, ms: 400 };

/** Gives the earlier answer under `key`, waiting for one that is being worked out, or else claims the work. */
export async function claimReceipt(key: string): Promise<{ answer: string } | "claimed" | "busy"> {
  const claim = { answer: null, expiresAt: secondsFromNow(CLAIM_SECONDS) };
  for (let waited = 0; waited < WAIT.times; waited++) {
    const claimed = await db()
      .insert(receipts)
      .values({ key, ...claim })
      .onConflictDoUpdate({ target: receipts.key, set: claim, setWhere: lte(receipts.expiresAt, databaseNow) })
      .returning({ key: receipts.key });
    if (claimed.length > 0) return "claimed";
    const [earlier] = await db().select().from(receipts).where(eq(receipts.key, key));
    if (earlier?.answer) return { answer: earlier.answer };
    await sleep(WAIT.ms);
  }
  return "busy";
}

export async function fillReceipt(key: string, answer: string): Promise<void> {
  await db()
    .update(receipts)
    .set({ answer, expiresAt: secondsFromNow(KEPT_FOR) })
    .where(eq(receipts.key, key));
}

export async function dropReceipt(key: string): Promise<void> {
  await db().delete(receipts).where(eq(receipts.key, key));
}

export async function forgetOldReceipts(): Promise<void> {
  await db().delete(receipts).where(lte(receipts.expiresAt, databaseNow));
}

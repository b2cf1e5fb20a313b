import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, isNull, lte } from "drizzle-orm";
import { db } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { withLastCommit } from "@/db/last-commit";
import { receipts } from "@/db/schema/receipts";
import { MINUTE } from "@/lib/contracts/limits";
import type { Result } from "@/lib/contracts/result";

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

/** Throws if the work took so long that a repeat has done it meanwhile, so that only one of the two commits. */
async function fillReceipt(key: string, answer: string): Promise<void> {
  const filled = { answer, expiresAt: secondsFromNow(KEPT_FOR) };
  const stored = await db()
    .insert(receipts)
    .values({ key, ...filled })
    .onConflictDoUpdate({ target: receipts.key, set: filled, setWhere: isNull(receipts.answer) })
    .returning({ key: receipts.key });
  if (stored.length === 0) throw new Error("A repeat of this request was answered first");
}

async function dropReceipt(key: string): Promise<void> {
  await db()
    .delete(receipts)
    .where(and(eq(receipts.key, key), isNull(receipts.answer)));
}

/** Does claimed work, and stores its answer in the work's last transaction. A refusal or an error frees the claim. */
export async function workAndAnswer<Value>(
  key: string,
  work: () => Promise<Result<Value>>,
  answerOf: (value: Value) => Promise<string>,
): Promise<Result<Value>> {
  try {
    return await withLastCommit(async () => {
      const result = await work();
      await (result.ok ? fillReceipt(key, await answerOf(result.value)) : dropReceipt(key));
      return result;
    });
  } catch (error) {
    await dropReceipt(key);
    throw error;
  }
}

export async function forgetOldReceipts(): Promise<void> {
  await db().delete(receipts).where(lte(receipts.expiresAt, databaseNow));
}

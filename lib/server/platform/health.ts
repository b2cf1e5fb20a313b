import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { db } from "@/db/client";
import { isOutage, isRefusedWrite } from "@/db/errors";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { shared } from "./shared";
import { endTrouble, hasTrouble, startTrouble } from "./troubles";

/** A load balancer gives up after a few seconds, while a query may wait fifteen for a connection. */
const PATIENCE_MS = 2000;

const probes = shared<{ running?: Promise<void> }>("health", () => ({}));

function away(): Failure {
  return fail("unavailable", "failures.databaseAway", { retryAfter: 2 });
}

function unwritable(): Failure {
  return fail("unavailable", "ownerFailures.cannotSave", { retryAfter: 30 });
}

/** Notes an error if it is the database's fault, and gives what to tell the caller. Null for any other error. */
export function noteOutage(error: unknown): Failure | null {
  if (!isOutage(error)) return null;
  startTrouble(isRefusedWrite(error) ? "database-unwritable" : "database-away", error);
  return isRefusedWrite(error) ? unwritable() : away();
}

/** Whatever stops so plain a query is an outage, a refused sign-in too. */
export async function canRead(): Promise<boolean> {
  try {
    await db().execute(sql`select 1`);
    endTrouble("database-away");
    return true;
  } catch (error) {
    startTrouble("database-away", error);
    return false;
  }
}

/** A small write can fit in a page that is there already, so this one needs a megabyte of new room. */
async function tryWriting(): Promise<void> {
  await db().execute(
    sql`do $$ begin create temporary table room on commit drop as select repeat('x', 1000) from generate_series(1, 1000); end $$`,
  );
  endTrouble("database-unwritable");
}

async function examine(): Promise<void> {
  if ((await canRead()) && hasTrouble("database-unwritable")) await tryWriting().catch(noteOutage);
}

/** However many ask, one connection is used. */
function probe(): Promise<void> {
  probes.running ??= examine().finally(() => delete probes.running);
  return probes.running;
}

/** For the worker, so that a recovery is logged even if nobody asks. */
export async function watchForRecovery(): Promise<void> {
  if (hasTrouble("database-away") || hasTrouble("database-unwritable")) await probe();
}

export async function checkHealth(): Promise<Result<{ status: "ok" }>> {
  if (await Promise.race([probe(), sleep(PATIENCE_MS, "late", { ref: false })])) {
    startTrouble(
      "database-away",
      new Error("It gave no answer in two seconds: it is silent, or all connections are busy"),
    );
  }
  if (hasTrouble("database-away")) return away();
  return hasTrouble("database-unwritable") ? unwritable() : ok({ status: "ok" });
}

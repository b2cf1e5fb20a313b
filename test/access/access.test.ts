import { sql, TransactionRollbackError } from "drizzle-orm";
import { beforeAll, expect, test, vi } from "vitest";
import { adoptConnection, connection } from "@/db/client";
import { receipts } from "@/db/schema/receipts";
import { newAttempt } from "@/lib/contracts/attempt";
import { fail, ok } from "@/lib/contracts/result";
import { once } from "@/lib/web/once";
import { withDatabase } from "@/test/database";
import { type Door, findDoors } from "./doors";
import { matrix } from "./matrix";
import type { Row } from "./outcomes";
import { buildWorld, type Caller, roles, type World } from "./world";

vi.mock("next/headers", () => import("./browser"));
vi.mock("next-intl/server", () => import("./translations"));
vi.mock("nodemailer", () => ({ createTransport: () => ({ sendMail: async () => {} }) }));

// No worker runs, so nothing else is ever sent.
withDatabase({ SMTP_URL: "smtp://mail.invalid", PUSH_HOSTS: "push.invalid" });

let world: World;
let doors: Map<string, Door>;

beforeAll(async () => {
  [world, doors] = [await buildWorld(), await findDoors()];
}, 240_000);

/** Every attempt meets the same world, because it runs in a transaction that is then undone. */
async function attempt(name: string, [, plan]: Row, caller: Caller) {
  const outer = connection();
  let outcome: string | undefined;
  try {
    await outer.db.transaction(async (tx) => {
      adoptConnection({ ...outer, db: tx });
      outcome = await doors.get(name)?.(caller, plan?.(world, caller) ?? {});
      const wrote = await tx.$count(sql`(values (1)) as one`, sql`pg_current_xact_id_if_assigned() is not null`);
      if (wrote && outcome !== "ok") outcome += ", after writing";
      tx.rollback();
    });
  } catch (error) {
    if (!(error instanceof TransactionRollbackError)) throw error;
  } finally {
    adoptConnection(outer);
  }
  return outcome;
}

const rows = Object.entries(matrix).flatMap(([name, entry]) =>
  (typeof entry[0][0] === "string" ? [entry as Row] : (entry as Row[])).map((row) => [name, row] as const),
);

test("the matrix lists every page, action and route, and nothing else", () => {
  expect(Object.keys(matrix).sort(), "the keys in test/access/matrix.ts").toEqual([...doors.keys()].sort());
});

test.for(rows)("%s lets in whom it should, and a refusal writes nothing", { timeout: 120_000 }, async ([name, row]) => {
  const outcomes: Record<string, unknown> = {};
  for (const caller of world.callers) outcomes[caller.role] = await attempt(name, row, caller);
  expect(outcomes).toEqual(Object.fromEntries(roles.map((role, index) => [role, row[0][index]])));
});

test("no route takes the cookie for a write", { timeout: 120_000 }, async () => {
  const host = { ...world.callers[roles.indexOf("host")], token: undefined };
  const writes = rows.filter(
    ([name, [[signedOut]]]) => /^(POST|PUT|PATCH|DELETE) /.test(name) && signedOut === "unauthorized",
  );
  expect(writes.length).toBeGreaterThan(0);
  for (const [name, row] of writes) expect(await attempt(name, row, host), name).toBe("unauthorized");
});

test("an attempt is carried out once, even when it is repeated at once, and its answer is its own secret", async () => {
  let runs = 0;
  const send = once(async (wanted: boolean) => {
    runs += 1;
    return wanted ? ok(`secret ${runs}`) : fail("forbidden", "failures.internal");
  });
  const first = newAttempt();
  expect(await Promise.all([send(true, first), send(true, first)])).toEqual([ok("secret 1"), ok("secret 1")]);
  expect(await send(true, newAttempt())).toEqual(ok("secret 2"));
  for (const _ of [1, 2]) expect(await send(false, first)).toMatchObject({ ok: false });
  expect(runs, "a refusal is not kept").toBe(4);
  expect(JSON.stringify(await connection().db.select().from(receipts))).not.toContain("secret");
});

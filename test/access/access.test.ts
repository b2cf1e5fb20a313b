import { eq, sql, TransactionRollbackError } from "drizzle-orm";
import { beforeAll, expect, test, vi } from "vitest";
import { signUpAction } from "@/app/(accounts)/actions";
import { adoptConnection, connection, db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { games } from "@/db/schema/games";
import { receipts } from "@/db/schema/receipts";
import { newAttempt } from "@/lib/contracts/attempt";
import { fail, ok } from "@/lib/contracts/result";
import { hashPassword } from "@/lib/server/accounts/passwords";
import { postMessage, readChat } from "@/lib/server/chat/messages";
import { createGame } from "@/lib/server/games/create";
import { listenTo } from "@/lib/server/platform/broadcast";
import { once } from "@/lib/web/once";
import { newCredentials } from "@/test/accounts";
import { withDatabase } from "@/test/database";
import { startPlaying } from "@/test/games";
import { codeOf, makeUser, must } from "@/test/people";
import { browser } from "./browser";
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

/** As if the server died between the work and its answer. */
async function withoutAnswers(run: () => Promise<unknown>) {
  await db().execute(sql`alter table receipts add constraint no_answers check (answer is null) not valid`);
  await run().finally(() => db().execute(sql`alter table receipts drop constraint no_answers`));
}

test("work whose answer can't be stored is neither kept nor announced, and its repeat does it once", async () => {
  browser.cookies.clear();
  const { gameId, players } = await startPlaying(2);
  const [ada] = players;
  const credentials = newCredentials();
  const presses = [
    [once(() => createGame(ada, {})), {}],
    [once(() => postMessage(ada, { gameId, text: "Hello" })), {}],
    [signUpAction, credentials],
  ].map(([send, input]) => send.bind(null, input, newAttempt()));
  const stored = async () => [
    await db().$count(games, eq(games.hostId, ada.id)),
    (await must(readChat(ada, { gameId }))).messages.length,
    await db().$count(users, eq(users.username, credentials.username)),
  ];
  const onBroadcast = vi.fn();
  const stop = listenTo(ada.id, { onBroadcast, onGap: () => {} });

  await withoutAnswers(async () => {
    for (const press of presses) expect(await codeOf(press())).toBe("internal");
  });
  expect(await stored()).toEqual([1, 0, 0]);
  expect(onBroadcast).not.toHaveBeenCalled();
  for (const press of presses) expect(await must(press())).toEqual(await must(press()));
  expect(await stored()).toEqual([2, 1, 1]);
  expect(onBroadcast.mock.calls.map(([{ name }]) => name)).toEqual(["hint", "chat", "patch"]);
  stop();
});

test("no transaction stays open over a hash or a game's queue", async () => {
  const { id } = await makeUser();
  const rename = once(async (displayName: string) => {
    await db().transaction((tx) => tx.update(users).set({ displayName }).where(eq(users.id, id)));
    await hashPassword("a snake down to earth");
    return ok(await connection().db.$count(users, eq(users.displayName, displayName)));
  });
  expect(await rename("Seen by all", newAttempt())).toEqual(ok(1));

  const { gameId, players } = await startPlaying(2);
  const sayTwice = once(async (text: string) => {
    await postMessage(players[0], { gameId, text });
    return postMessage(players[1], { gameId, text });
  });
  await Promise.all(["a", "b", "c", "d"].map((text) => must(sayTwice(text, newAttempt()))));
  expect((await must(readChat(players[0], { gameId }))).messages).toHaveLength(8);
});

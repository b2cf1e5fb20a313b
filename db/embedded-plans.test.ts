import { PGlite } from "@electric-sql/pglite";
import { eq, sql } from "drizzle-orm";
import { integer, jsonb, pgTable, timestamp } from "drizzle-orm/pg-core";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { drizzleKeepingPlans, PLAN_LASTS_MS } from "./embedded-plans";
import { codeOf } from "./errors";

const client = await PGlite.create();
const db = drizzleKeepingPlans(client);
await client.exec("create table notes (id int primary key, body jsonb, at timestamptz)");
afterAll(() => client.close());
afterEach(() => vi.useRealTimers());

const notes = pgTable("notes", { id: integer(), body: jsonb(), at: timestamp({ withTimezone: true }) });
const id = sql.placeholder("id");
const add = db.insert(notes).values({ id }).prepare("add");
const find = db.select().from(notes).where(eq(notes.id, id)).prepare("find");

async function usesOfPlan() {
  const { rows } = await client.query(
    "select (generic_plans + custom_plans)::int as uses from pg_prepared_statements where statement = $1",
    [find.getQuery().sql],
  );
  return rows;
}

test("a named statement answers as an unnamed one does, from one plan that is made anew in time", async () => {
  const note = { id: 1, body: { words: ["ü", null] }, at: new Date("2026-01-02T03:04:05.678Z") };
  await db.insert(notes).values(note);
  expect(await find.execute({ id: 1 })).toEqual([note]);
  expect(await find.execute({ id: 2 })).toEqual([]);
  expect(await find.execute({ id: null })).toEqual([]);
  expect(await usesOfPlan()).toEqual([{ uses: 3 }]);

  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + PLAN_LASTS_MS });
  expect(await find.execute({ id: 1 })).toEqual([note]);
  expect(await usesOfPlan()).toEqual([{ uses: 1 }]);
});

test("a failure keeps its code, and leaves the statement and the database usable", async () => {
  await add.execute({ id: 10 });
  expect(await add.execute({ id: 10 }).catch(codeOf)).toBe("23505");
  expect(await add.execute({ id: "ten" }).catch(codeOf)).toBe("22P02");
  const nowhere = db
    .select()
    .from(pgTable("nowhere", { id: integer() }))
    .prepare("nowhere");
  expect(await nowhere.execute().catch(codeOf)).toBe("42P01");
  await add.execute({ id: 11 });
  expect(await db.$count(notes, sql`id in (10, 11)`)).toBe(2);
});

test("it waits for an open transaction, and is not undone with it", async () => {
  let added: Promise<unknown> | undefined;
  await client.transaction(async (tx) => {
    added = add.execute({ id: 20 });
    await tx.query("insert into notes (id) values (21)");
    await new Promise(setImmediate);
    await tx.rollback();
  });
  await added;
  expect(await db.select({ id: notes.id }).from(notes).where(sql`id >= 20`)).toEqual([{ id: 20 }]);
});

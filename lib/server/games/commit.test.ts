import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { db } from "@/db/client";
import { games } from "@/db/schema/games";
import { postgresUrl, withDatabase } from "@/test/database";
import { instantWin, startPlaying } from "@/test/games";
import { loadGame } from "./load";
import { playAction } from "./play";
import { saveDraft } from "./save";
import { makeDraft } from "./stored-game";

withDatabase();

/** A game whose first roll has been decided but not saved. */
async function decidedRoll(options = {}) {
  const table = await startPlaying(2, options);
  const before = await loadGame(table.gameId);
  const decide = () => {
    const draft = makeDraft(before);
    playAction(draft, draft.seats[0], { kind: "roll" });
    draft.game.version += 1;
    return draft;
  };
  const stored = async () => {
    const { game, moves } = await table.read();
    return { moves: moves.length, rolls: game.seats[0].rolls, versions: game.version - before.game.version };
  };
  return { ...table, decide, stored, save: (draft = decide()) => saveDraft(before, draft) };
}

const NOTHING = { moves: 0, rolls: 0, versions: 0 };
const ONE_ROLL = { moves: 1, rolls: 1, versions: 1 };

test.each([
  ["an ordinary roll", {}],
  ["a winning roll", instantWin],
])("of two servers that decided on %s from one version, one writes and the other nothing", async (_name, options) => {
  const game = await decidedRoll(options);
  expect((await Promise.all([game.save(), game.save()])).sort()).toEqual([false, true]);
  expect(await game.stored()).toEqual(ONE_ROLL);
});

test("games that commit together each get their own rows, and a stale one gets none", async () => {
  const [stale, ...fresh] = await Promise.all([decidedRoll(), decidedRoll(), decidedRoll()]);
  await stale.save();
  const drafts = fresh.map((game) => game.decide());
  const saved = await Promise.all([stale.save(), ...fresh.map((game, at) => game.save(drafts[at]))]);
  expect(saved).toEqual([false, true, true]);
  for (const game of [stale, ...fresh]) expect(await game.stored()).toEqual(ONE_ROLL);
  for (const draft of drafts) expect((await loadGame(draft.game.id)).seats).toEqual(draft.seats);
});

test("a row that the database refuses fails only its own game", async () => {
  const [bad, good] = await Promise.all([decidedRoll(), decidedRoll()]);
  const draft = bad.decide();
  draft.seats[0].position = -1;
  const outcomes = await Promise.allSettled([bad.save(draft), good.save()]);
  expect(outcomes).toMatchObject([{ status: "rejected" }, { value: true }]);
  expect([await bad.stored(), await good.stored()]).toEqual([NOTHING, ONE_ROLL]);
});

// The embedded database has one connection, so nothing can hold a lock beside it.
test.runIf(postgresUrl)("a locked game waits for its lock, and holds up no other", async () => {
  const [locked, other] = await Promise.all([decidedRoll(), decidedRoll()]);
  const { waiting } = await db().transaction(async (tx) => {
    await tx.select().from(games).where(eq(games.id, locked.gameId)).for("no key update");
    const waiting = locked.save();
    expect(await other.save()).toBe(true);
    expect(await locked.stored()).toEqual(NOTHING);
    return { waiting };
  });
  expect(await waiting).toBe(true);
  expect(await locked.stored()).toEqual(ONE_ROLL);
});

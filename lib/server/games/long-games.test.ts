import { eq } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { db } from "@/db/client";
import { games, moves } from "@/db/schema/games";
import { gameFileSchema } from "@/lib/contracts/game-file";
import { verifyDice } from "@/lib/dice/verify";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { removeUser } from "@/lib/server/top/deletion";
import { advanceClock, setClock, withDatabase } from "@/test/database";
import { gameFile, instantWin, makeUsers, runWorker, startPlaying } from "@/test/games";
import { must } from "@/test/people";
import { deleteAbandonedGames } from "./abandoned";
import { changeGame } from "./change";
import { playDueGames } from "./due-games";
import { cancelGame } from "./leaving";
import { readMoves, readOpening } from "./moves";
import { readGame } from "./read";
import { offerRematch } from "./rematch";

withDatabase();
beforeEach(() => setClock("2027-01-10T12:00:00Z"));

/** A first roll climbs through hundreds of ladders, one after another. */
const chained = {
  board: { size: 1000, jumps: Array.from({ length: 800 }, (_, index) => ({ from: index + 1, to: index + 2 })) },
  rules: { chains: true },
};

/** The host wins with their first roll, which is a 2 at most, and the bots have thousands to make. */
async function botsAlone(hosts: Viewer[]) {
  const board = { size: 2500, jumps: [1, 2].map((from) => ({ from, to: 2500 })) };
  const game = await startPlaying(hosts, { board, bots: 20, rules: { faces: 2, ending: "places" } });
  await changeGame(game.gameId, ({ seats }) => {
    for (const bot of seats.slice(1)) bot.position = 3;
    return null;
  });
  await game.roll(0);
  return game;
}

async function passSeconds(seconds: number) {
  await advanceClock(seconds);
  await runWorker();
}

test("bots left to themselves play an ordinary game's moves at once, and the rest at a stated pace", async () => {
  const { host, gameId } = await botsAlone(await makeUsers(1));
  const lastSeq = async () => (await must(readGame({ viewer: host }, gameId))).lastSeq;
  await runWorker();
  expect(await lastSeq()).toBe(1021);
  await passSeconds(1);
  expect(await lastSeq()).toBe(1081);
  await must(cancelGame(host, { gameId }));
});

test("huge moves are made slowly, come in small pages, and are exported whole", async () => {
  const { host, gameId, roll, read } = await startPlaying(1, { ...chained, bots: 7 });
  const reader = { viewer: host };
  await roll(0);
  await runWorker();
  expect((await read()).moves).toHaveLength(2);
  for (let bot = 2; bot <= 7; bot++) await passSeconds(10);

  const whole = await read();
  expect(whole.moves).toHaveLength(8);
  const page = await must(readMoves(reader, gameId, 0));
  expect([page.moves.length, page.next]).toEqual([6, 6]);
  expect(JSON.stringify(page).length).toBeLessThan(200_000);
  expect((await must(readOpening(reader, gameId))).moves).toEqual([]);

  await must(cancelGame(host, { gameId }));
  const file = await gameFile(reader, gameId);
  expect(file.moves).toEqual(whole.moves);
  expect(verifyDice(gameFileSchema.parse(file))).toEqual({ verdict: "fair", rolls: 8 });
});

test("one host's many games don't keep another's bot waiting behind them", async () => {
  const [hog] = await makeUsers(1);
  const hogged = [];
  for (let made = 0; made < 12; made++) hogged.push(await botsAlone([hog]));
  await advanceClock(1);
  const { roll, read } = await startPlaying(1, { bots: 1 });
  await roll(0);
  await playDueGames();
  await playDueGames();
  await expect.poll(async () => (await read()).moves.length, { timeout: 60_000 }).toBe(2);
  expect((await hogged.at(-1).read()).moves).toHaveLength(1);
  for (const { gameId } of hogged) await must(cancelGame(hog, { gameId }));
});

test("a game that nobody can see stops and is deleted, and one that somebody can see stays", async () => {
  const [ada, ben] = await makeUsers(2);
  const together = await startPlaying([ada, ben], instantWin);
  await together.roll();
  const rematch = await must(offerRematch(ada, together));
  const alone = await startPlaying([ada], { bots: 3, rules: { ending: "places" } });
  await alone.roll(0);
  await removeUser(ada.id, { keepName: false });
  await runWorker();
  expect(await db().$count(moves, eq(moves.gameId, alone.gameId))).toBeLessThan(10);

  const exists = (id: string) => db().$count(games, eq(games.id, id));
  await deleteAbandonedGames();
  expect([await exists(alone.gameId), await exists(together.gameId)]).toEqual([0, 1]);
  await removeUser(ben.id, { keepName: false });
  await deleteAbandonedGames();
  expect([await exists(together.gameId), await exists(rematch.game.id)]).toEqual([0, 0]);
});

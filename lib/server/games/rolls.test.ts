import { and, eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { db } from "@/db/client";
import { seats, seeds } from "@/db/schema/games";
import { verifyDice } from "@/lib/dice/verify";
import { recheckGame } from "@/lib/engine/recheck";
import { simulate } from "@/lib/engine/simulate";
import { listenTo } from "@/lib/server/platform/broadcast";
import { advanceClock, withDatabase } from "@/test/database";
import { gameFile, instantWin, runWorker, startPlaying } from "@/test/games";
import { codeOf, makeUser, must } from "@/test/people";
import { resignGame } from "./leaving";
import { readMoves } from "./moves";
import { readGame, readVersion } from "./read";
import { makeChoice, rollAllTurns, rollSeat } from "./rolls";
import { markSeen, readSeenSeq } from "./seen";

withDatabase();

const small = {
  size: 16,
  jumps: [
    { from: 3, to: 9 },
    { from: 9, to: 12 },
    { from: 14, to: 6 },
  ],
};

test.each([
  {},
  { dice: 2, again: "doubles", finish: "bounce", chains: true, ending: "places" },
  {
    faces: 3,
    again: "max",
    thirdAgain: "restart",
    entry: "one-or-max",
    collision: "bump",
    start: 1,
    finish: "overshoot",
  },
  { dice: 2, choice: "pick-one", finish: "overshoot" },
  { nudges: 2, charms: 1 },
])("stored moves reproduce the stored state, and the dice verify: %j", async (rules) => {
  const table = await startPlaying(3, { board: small, rules });
  while ((await table.roll()).status === "playing");
  const { game, moves } = await table.read();
  const again = await must(
    simulate(
      game,
      3,
      moves.map((move) => move.dice),
      { choices: moves.map((move) => move.chosen), cards: moves.map((move) => move.card) },
    ),
  );
  expect(moves).toMatchObject(again.moves);
  expect([game.seats.map((seat) => seat.position), game.winners]).toEqual([again.positions, again.winners]);
  expect(moves.map((move) => move.seq)).toEqual(moves.map((_, index) => index + 1));
  const file = await gameFile({ viewer: table.host }, game.id);
  expect(recheckGame(file, file)).toEqual({ verdict: "lawful" });
  expect(verifyDice(file)).toEqual({
    verdict: "fair",
    rolls: moves.length,
  });
});

test("refusals come in order: not found, forbidden, game over, not your turn, stale", async () => {
  const { gameId, players, roll } = await startPlaying(2, instantWin);
  const [ada, ben] = players;
  expect(await codeOf(rollSeat(await makeUser(), { gameId, seat: 0, n: 0 }))).toBe("not_found");
  expect(await codeOf(rollSeat(ben, { gameId, seat: 0, n: 9 }))).toBe("forbidden");
  expect(await codeOf(rollSeat(ben, { gameId, seat: 1, n: 9 }))).toBe("not_your_turn");
  const ahead = { code: "stale_roll", key: "turnFailures.rollAhead", values: { next: 0 } };
  expect((await rollSeat(ada, { gameId, seat: 0, n: 9 })).error).toMatchObject(ahead);
  await roll();
  expect(await codeOf(rollSeat(ben, { gameId, seat: 0, n: 9 }))).toBe("forbidden");
  expect(await codeOf(rollSeat(ben, { gameId, seat: 1, n: 9 }))).toBe("game_over");
});

test("twenty presses make one roll", async () => {
  const { gameId, host, read } = await startPlaying(1);
  const codes = await Promise.all(Array.from({ length: 20 }, () => codeOf(rollSeat(host, { gameId, seat: 0, n: 0 }))));
  expect(codes.sort()).toEqual(["ok", ...Array(19).fill("stale_roll")]);
  expect((await read()).moves).toHaveLength(1);
});

test("a patch comes only when the move can be read", async () => {
  const { gameId, players, roll } = await startPlaying(2);
  const reads = [];
  const stop = listenTo(players[1].id, {
    onBroadcast: ({ data }) => reads.push([JSON.parse(data), readVersion({ viewer: players[1] }, gameId)]),
    onGap: () => {},
  });
  const { version } = await roll();
  stop();
  expect(reads).toHaveLength(1);
  expect([reads[0][0], await must(reads[0][1])]).toMatchObject([{ gameId, changes: { version } }, version]);
});

test("the seed stays out of everything until the game is over", async () => {
  const { gameId, players, host, roll } = await startPlaying(2);
  const [{ seed }] = await db().select().from(seeds).where(eq(seeds.gameId, gameId));
  const shown = [await roll(), await gameFile({ viewer: host }, gameId), await readMoves({ viewer: host }, gameId, 0)];
  expect(JSON.stringify(shown)).not.toContain(seed);
  const { game } = await must(resignGame(players[1], { gameId }));
  expect(game).toMatchObject({
    status: "finished",
    winners: [0],
    fairness: { seed },
    resignations: [{ seat: 1, afterSeq: 1 }],
  });
});

test("a pick-one throw is stored first, stays the same, and makes one move with its choice", async () => {
  const { gameId, host } = await startPlaying(1, { rules: { dice: 2, choice: "pick-one" } });
  const input = { gameId, seat: 0, n: 0 };
  expect(await codeOf(makeChoice(host, { ...input, choice: { kind: "die", die: 0 } }))).toBe("stale_roll");
  const { waiting } = (await must(rollSeat(host, input))).game.seats[0];
  expect(await codeOf(rollSeat(host, input))).toBe("stale_roll");
  expect((await must(readGame({ viewer: host }, gameId))).seats[0]).toMatchObject({ waiting, rolls: 0 });
  expect(await codeOf(makeChoice(host, { ...input, choice: { kind: "die", die: 2 } }))).toBe("invalid_input");
  const { game, moves } = await must(makeChoice(host, { ...input, choice: { kind: "die", die: 1 } }));
  expect(moves).toMatchObject([{ seq: 1, dice: waiting.dice, chosen: 1, to: waiting.dice[1] }]);
  expect(game.seats[0]).toMatchObject({ waiting: { kind: "roll" }, rolls: 1 });
});

test("a game that the first release left waiting on a die, with rules of fewer fields, carries on", async () => {
  const { gameId, host, game: before } = await startPlaying(1, { rules: { dice: 2, choice: "pick-one" } });
  await db().execute(sql`update seats set pending = '[2, 5]' where game_id = ${gameId}`);
  await db().execute(sql`update games set rules = '{"dice": 2, "choice": "pick-one"}' where id = ${gameId}`);
  const game = await must(readGame({ viewer: host }, gameId));
  expect(game.rules).toEqual(before.rules);
  expect(game.seats[0]).toMatchObject({ waiting: { kind: "die", dice: [2, 5] } });
  const { moves } = await must(makeChoice(host, { gameId, seat: 0, n: 0, choice: { kind: "die", die: 1 } }));
  expect(moves).toMatchObject([{ dice: [2, 5], chosen: 1, to: 5 }]);
});

test("taking all turns with pick-one stops only at throws whose dice differ", async () => {
  const rules = { dice: 2, faces: 2, choice: "pick-one", order: "rounds", turnsPerRound: 5 };
  const { gameId, host, read } = await startPlaying(2, { rules });
  let [seat] = (await must(rollAllTurns(host, { gameId, seat: 0, n: 0 }))).game.seats;
  let asked = 0;
  for (; seat.waiting.kind === "die"; asked++) {
    const input = { gameId, seat: 0, n: seat.rolls, choice: { kind: "die", die: 1 }, carryOn: true };
    [seat] = (await must(makeChoice(host, input))).game.seats;
  }
  const { moves } = await read();
  expect([moves.length, seat.turnsLeft]).toEqual([5, 0]);
  expect(asked).toBe(moves.filter(({ dice }) => dice[0] !== dice[1]).length);
});

test("thirty people roll in the same moment, and all succeed", async () => {
  const { gameId, players, read } = await startPlaying(30, { rules: { order: "rounds" } });
  const codes = await Promise.all(players.map((player, seat) => codeOf(rollSeat(player, { gameId, seat, n: 0 }))));
  expect(new Set(codes)).toEqual(new Set(["ok"]));
  expect((await read()).game).toMatchObject({ round: 2, lastSeq: 30 });
});

test("taking all turns stops at the end of the round, also for the player who closes it", async () => {
  const { gameId, players } = await startPlaying(2, { rules: { order: "rounds", turnsPerRound: 3 } });
  expect((await must(rollAllTurns(players[1], { gameId, seat: 1, n: 0 }))).game.toMove).toEqual([0]);
  const { game, moves } = await must(rollAllTurns(players[0], { gameId, seat: 0, n: 0 }));
  expect([moves.length, game.round, game.seats.map((seat) => seat.turnsLeft)]).toEqual([3, 2, [3, 3]]);
  expect(await codeOf(rollAllTurns(players[0], { gameId, seat: 0, n: 0 }))).toBe("stale_roll");
});

test("bots answer through the worker, and a hard one picks the better die", async () => {
  const { roll, read } = await startPlaying(1, {
    bots: 2,
    botLevel: "hard",
    rules: { dice: 2, choice: "pick-one", finish: "overshoot" },
  });
  for (let turn = 0; turn < 3; turn++) {
    await roll();
    await runWorker();
  }
  const botMoves = (await read()).moves.filter((move) => move.seat > 0);
  expect(botMoves.map(({ seat, auto }) => [seat, auto])).toEqual([1, 2, 1, 2, 1, 2].map((seat) => [seat, true]));
  expect(botMoves.map(({ from, to }) => to - from)).toEqual(botMoves.map(({ dice }) => Math.max(...dice)));
});

test("a hard bot and a missed deadline both spend cards as the solution does, and are marked automatic", async () => {
  // Square 2 is within a nudge of any throw, and its ladder is too good to miss.
  const board = { size: 200, jumps: [{ from: 2, to: 150 }] };
  const options = { board, rules: { faces: 3, nudges: 1 }, bots: 1, botLevel: "hard", turnLimit: 3600 };
  const { gameId, host, read } = await startPlaying(1, options);
  const input = { gameId, seat: 0, n: 0 };
  const { waiting } = (await must(rollSeat(host, input))).game.seats[0];
  expect(waiting.kind).toBe("card");
  expect(await codeOf(makeChoice(host, { ...input, choice: { kind: "card", card: "charm" } }))).toBe("invalid_input");
  expect(await codeOf(makeChoice(host, { ...input, choice: { kind: "die", die: 0 } }))).toBe("stale_roll");
  await advanceClock(3601);
  await runWorker();
  const { game, moves } = await read();
  expect(moves).toMatchObject([
    { seat: 0, dice: waiting.dice, to: 150, auto: true },
    { seat: 1, to: 150, auto: true },
  ]);
  expect(moves.map(({ card }) => card)).toEqual(moves.map(({ dice }) => ["forward", "none", "back"][dice[0] - 1]));
  expect(game.seats.map((seat) => seat.nudgesSpent)).toEqual(moves.map(({ dice }) => Number(dice[0] !== 2)));
});

test("easy bots that are left to themselves finish a board that random picks never would", async () => {
  const jumps = Array.from({ length: 30 }, (_, index) => ({ from: 6 * (index + 1), to: 1 }));
  const rules = { dice: 3, choice: "pick-one", ending: "places", finish: "overshoot" };
  const { gameId, roll, read } = await startPlaying(1, { board: { size: 181, jumps }, rules, bots: 2 });
  await db()
    .update(seats)
    .set({ position: 180 })
    .where(and(eq(seats.gameId, gameId), eq(seats.seat, 0)));
  await roll();
  for (let commits = 0; commits < 20; commits++) await runWorker();
  expect((await read()).game.status).toBe("finished");
});

test("what was seen never goes back, nor past the last move", async () => {
  const { gameId, host, roll } = await startPlaying(1);
  await roll();
  await roll();
  for (const seq of [50, 1]) await must(markSeen(host, { gameId, seq }));
  expect(await readSeenSeq(host, gameId)).toBe(2);
});

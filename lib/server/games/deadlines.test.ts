import { beforeEach, describe, expect, test } from "vitest";
import { planBeat } from "@/components/board/motion/plan";
import { DAY, HOUR } from "@/lib/contracts/limits";
import { setChat } from "@/lib/server/chat/messages";
import { setQuietHours } from "@/lib/server/notifications/preferences";
import { advanceClock, setClock, withDatabase } from "@/test/database";
import { runWorker, startPlaying } from "@/test/games";
import { codeOf, makeUser, must } from "@/test/people";
import { loadGame } from "./load";
import { pauseGame, resumeGame, setAway } from "./pausing";
import { diceOf } from "./play";
import { remindPlayer, stopWaitingFor } from "./reminders";
import { rollSeat } from "./rolls";
import { SECONDS_TO_OPEN, secondsToShow } from "./show-time";

withDatabase();
beforeEach(() => setClock("2027-01-10T12:00:00Z"));

async function wait(seconds) {
  await advanceClock(seconds);
  await runWorker();
}

const afterShowing = (time, [move]) =>
  new Date(Date.parse(time) + Math.round(1000 * secondsToShow(move))).toISOString();

describe("deadlines", () => {
  test("when one passes, the server rolls the dice that the player would have had", async () => {
    const { gameId, read } = await startPlaying(2, { turnLimit: 60 });
    const table = await loadGame(gameId);
    await wait(SECONDS_TO_OPEN + 59);
    expect((await read()).moves).toEqual([]);
    await wait(1);
    const { game, moves } = await read();
    expect(moves).toMatchObject([{ seat: 0, auto: true, dice: diceOf(table)(0, 0) }]);
    expect(game.seats.map((seat) => seat.deadline)).toEqual([null, afterShowing("2027-01-10T12:02:02.5Z", moves)]);
  });

  test("the first turn's limit begins once the page has had time to open, and no later change adds to it", async () => {
    const { gameId, host, game } = await startPlaying(2, { turnLimit: 5 });
    expect(game.seats[0].deadline).toBe("2027-01-10T12:00:07.500Z");
    await wait(1);
    expect((await must(setChat(host, { gameId, on: false }))).game.seats[0].deadline).toBe(game.seats[0].deadline);
  });

  test("a player's limit begins once the moves before theirs have been shown", async () => {
    const { read, roll } = await startPlaying(1, { bots: 3, turnLimit: 5, board: "classic" });
    await roll(0);
    await wait(1);
    await wait(1);
    await wait(1);
    const { game, moves } = await read();
    const pace = { speed: 1, together: false, reducedMotion: false };
    const shown = moves
      .map((move) => planBeat([move], pace))
      .reduce((sum, beat) => sum + beat.tumble + beat.motion.duration, 0);
    expect(moves).toHaveLength(4);
    expect(Date.parse(game.seats[0].deadline) - Date.parse(moves[0].at) - shown).toBeGreaterThanOrEqual(5000);
  });

  test("one covers a whole round, extra rolls included", async () => {
    const { read, roll } = await startPlaying(2, {
      turnLimit: 60,
      rules: { order: "rounds", turnsPerRound: 3, faces: 2, again: "max" },
    });
    await wait(30);
    expect((await roll(0)).seats.map((seat) => seat.deadline)).toEqual([
      afterShowing("2027-01-10T12:01:02.5Z", (await read()).moves),
      "2027-01-10T12:01:02.500Z",
    ]);
    await wait(35);
    expect((await read()).game).toMatchObject({ round: 2, seats: [{ turns: 3 }, { turns: 3 }] });
  });

  test("a roll racing its own deadline makes one move", async () => {
    const { gameId, host, read } = await startPlaying(2, { turnLimit: 60 });
    await advanceClock(SECONDS_TO_OPEN + 60);
    await Promise.all([runWorker(), rollSeat(host, { gameId, seat: 0, n: 0 }), runWorker()]);
    expect((await read()).moves.map((move) => move.seat)).toEqual([0]);
  });

  test("after a long outage it is met once, and the next player gets their full time", async () => {
    const { read } = await startPlaying(2, { turnLimit: 60 });
    await wait(DAY);
    await runWorker();
    const { game, moves } = await read();
    expect([game.lastSeq, game.seats[1].deadline]).toEqual([1, afterShowing("2027-01-11T12:01:00Z", moves)]);
  });

  test("three misses in a row make a seat away, until its player returns", async () => {
    const { gameId, host, read, roll } = await startPlaying(2, { turnLimit: 60 });
    for (const missed of [true, true, false, true, true, true]) {
      expect((await read()).game.seats[0].away).toBe(false);
      await (missed ? wait(65) : roll(0));
      await roll(1);
    }
    await runWorker();
    expect((await read()).game).toMatchObject({ toMove: [1], seats: [{ away: true, rolls: 7 }, {}] });
    await must(setAway(host, { gameId, away: false }));
    await roll(1);
    await runWorker();
    expect((await read()).game.toMove).toEqual([0]);
  });

  test("a game pauses when every person is away, and goes on when one returns", async () => {
    const { gameId, players, read } = await startPlaying(2, { bots: 1 });
    for (const player of players) await must(setAway(player, { gameId, away: true }));
    await wait(DAY);
    expect((await read()).game).toMatchObject({ paused: { by: "away" }, toMove: [], lastSeq: 0 });
    await must(resumeGame(players[1], { gameId }));
    await runWorker();
    expect((await read()).game).toMatchObject({ paused: null, toMove: [1], lastSeq: 1 });
  });
});

test("a pause keeps the time left, and after three days anyone can resume", async () => {
  const { gameId, players } = await startPlaying(2, { turnLimit: 60 });
  const [ada, ben] = players;
  await wait(20);
  expect(await codeOf(pauseGame(ben, { gameId }))).toBe("forbidden");
  await must(pauseGame(ada, { gameId }));
  await wait(3 * DAY - 1);
  expect([await codeOf(rollSeat(ada, { gameId, seat: 0, n: 0 })), await codeOf(resumeGame(ben, { gameId }))]).toEqual([
    "paused",
    "forbidden",
  ]);
  await wait(1);
  expect((await must(resumeGame(ben, { gameId }))).game.seats[0]).toMatchObject({
    rolls: 0,
    deadline: "2027-01-13T12:01:02.500Z",
  });
});

test("with no limit, others can send a reminder once a day and mark a player away after three", async () => {
  const { gameId, game, players, read } = await startPlaying(2);
  const slow = { gameId, seatId: game.seats[0].id };
  const attempts = async () => [
    await codeOf(remindPlayer(players[1], slow)),
    await codeOf(stopWaitingFor(players[1], slow)),
  ];
  expect(await attempts()).toEqual(["ok", "wrong_moment"]);
  await wait(DAY - 1);
  expect(await attempts()).toEqual(["wrong_moment", "wrong_moment"]);
  await wait(2 * DAY + 1);
  expect(await attempts()).toEqual(["ok", "ok"]);
  await runWorker();
  expect((await read()).moves).toMatchObject([{ seat: 0, auto: true }]);
});

describe("quiet hours", () => {
  const nights = { timeZone: "Europe/London", quietFrom: 22 * 60, quietUntil: 7 * 60 };

  test.each([
    ["an ordinary night", "2027-01-10T21:30Z", HOUR, "2027-01-11T08:00Z"],
    ["the night the clocks go forward", "2027-03-27T21:30Z", HOUR, "2027-03-28T07:00Z"],
    ["the night the clocks go back", "2027-10-30T20:30Z", HOUR, "2027-10-31T08:00Z"],
    ["a deadline just before them", "2027-01-10T20:59Z", HOUR, "2027-01-10T21:59Z"],
    ["a deadline just after them", "2027-01-11T06:01Z", HOUR, "2027-01-11T08:00Z"],
    ["a limit under an hour", "2027-01-10T21:30Z", 59 * 60, "2027-01-10T22:29:02.5Z"],
  ])("%s", async (_name, start, turnLimit, deadline) => {
    await setClock(start);
    const { game } = await startPlaying([await makeUser("Ada", nights)], { turnLimit });
    expect(new Date(game.seats[0].deadline)).toEqual(new Date(deadline));
  });

  test.each([
    ["before the turn's own deadline", 0, "2027-01-10T22:30:00.000Z"],
    ["after it, which leaves an hour", 4 * HOUR, "2027-01-11T02:30:00.000Z"],
  ])("switching them off releases the deadline %s", async (_when, seconds, deadline) => {
    await setClock("2027-01-10T21:30Z");
    const { host, read } = await startPlaying([await makeUser("Ada", nights)], { turnLimit: HOUR });
    await wait(seconds);
    await must(setQuietHours(host, { ...nights, quietFrom: null, quietUntil: null }));
    expect((await read()).game.seats[0].deadline).toBe(deadline);
  });

  test("changing them again and again never adds up", async () => {
    const { host, read } = await startPlaying(1, { turnLimit: HOUR });
    const deadlines = [];
    for (const [from, until] of [
      [13, 1],
      [2, 14],
      [15, 3],
    ]) {
      await must(setQuietHours(host, { timeZone: "UTC", quietFrom: from * 60, quietUntil: until * 60 }));
      deadlines.push((await read()).game.seats[0].deadline.slice(8, 16));
    }
    expect(deadlines).toEqual(["11T02:00", "10T15:00", "10T13:00"]);
  });

  test("setting them moves a deadline that is already running", async () => {
    const { host, read } = await startPlaying(2, { turnLimit: 12 * HOUR });
    await must(setQuietHours(host, nights));
    await wait(13 * HOUR);
    expect((await read()).game.seats[0]).toMatchObject({ rolls: 0, deadline: "2027-01-11T08:00:00.000Z" });
  });
});

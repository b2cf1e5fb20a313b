import { expect, onTestFinished, test } from "vitest";
import { applyPatch } from "@/lib/contracts/patch";
import { shelfOf } from "@/lib/contracts/shelves";
import { findLapsed } from "@/lib/server/accounts/passes";
import { endSession } from "@/lib/server/accounts/sessions";
import { postMessage, readChat } from "@/lib/server/chat/messages";
import { listenTo } from "@/lib/server/platform/broadcast";
import { blockPerson } from "@/lib/server/top/blocks";
import { changeProfile } from "@/lib/server/top/profile";
import { withDatabase } from "@/test/database";
import { instantWin, longBoard, makeUsers, runWorker, startPlaying } from "@/test/games";
import { must } from "@/test/people";
import { createGame } from "./create";
import { joinGame } from "./invitations";
import { cancelGame, declineGame, removePlayer, resignGame } from "./leaving";
import { setLink } from "./links";
import { listGames } from "./list";
import { pauseGame, resumeGame, setAway } from "./pausing";
import { readGame } from "./read";
import { rollSeat } from "./rolls";
import { addBot } from "./seats";
import { startGame } from "./start";

withDatabase();

function overhear(topic: string) {
  const heard = [];
  const onBroadcast = ({ name, data }) => heard.push({ name, text: data, data: JSON.parse(data) });
  onTestFinished(listenTo(topic, { onBroadcast, onGap: () => {} }));
  return heard;
}

test("patches alone keep a game and its shelf right, from the lobby to the end, and hold no secret", async () => {
  const [ada, ben, cy, dee] = await makeUsers(4);
  const invite = [ben, cy, dee].map(({ username }) => username);
  let { game: held } = await must(createGame(ada, { board: longBoard, invite }));
  const gameId = held.id;
  const heard = overhear(ben.id);
  const sent = [];
  const steps = [
    () => declineGame(dee, { gameId }),
    () => joinGame(cy, { gameId, entropy: "ab" }),
    () => joinGame(ben, { gameId, entropy: "cd" }),
    () => addBot(ada, { gameId, level: "easy" }),
    () => startGame(ada, { gameId, entropy: "ef" }),
    () => rollSeat(ada, { gameId, seat: 0, n: 0 }),
    () => pauseGame(ada, { gameId }),
    () => resumeGame(ada, { gameId }),
    () => resignGame(cy, { gameId }),
    () => setAway(ben, { gameId, away: true }),
    () => setAway(ada, { gameId, away: true }),
    () => setAway(ben, { gameId, away: false }),
    () => cancelGame(ada, { gameId }),
  ];
  for (const step of steps) {
    await must(step());
    await runWorker();
    for (const { name, data, text } of heard.splice(0)) {
      expect(name).toBe("patch");
      held = applyPatch(held, data);
      sent.push(text);
    }
    const game = await must(readGame({ viewer: ben }, gameId));
    expect(held).toEqual({ ...game, fairness: { ...game.fairness, seed: null } });
    for (const viewer of [ada, ben, cy]) {
      expect(shelfOf(held, viewer.id)).toBe((await must(listGames(viewer))).games[0].shelf);
    }
  }
  const { seed } = (await must(readGame({ viewer: ben }, gameId))).fairness;
  expect(sent.join()).not.toMatch(new RegExp(`${seed}|"board"|"rules"`));
});

test("someone who is removed gets one hint, and then nothing of that game", async () => {
  const { gameId, game, players, host, roll } = await startPlaying(3);
  const heard = overhear(players[2].id);
  const { game: after } = await must(removePlayer(host, { gameId, seatId: game.seats[2].id }));
  await roll();
  expect(heard).toMatchObject([{ name: "hint", data: { gameId, version: after.version } }]);
});

test("a message travels to the players, but not to a watcher or to someone who has blocked its writer", async () => {
  const { gameId, players } = await startPlaying(3);
  const [ada, ben, cy] = players;
  await must(blockPerson(cy, { userId: ada.id }));
  const [toBen, toCy, toWatchers] = [ben.id, cy.id, gameId].map(overhear);
  await must(postMessage(ada, { gameId, text: "Hello\tthere" }));
  const [message] = (await must(readChat(ben, { gameId }))).messages;
  expect(toBen).toMatchObject([{ name: "chat", data: { gameId, message } }, { name: "patch" }]);
  for (const heard of [toCy, toWatchers]) expect(heard.map(({ name }) => name)).toEqual(["patch"]);
});

test("a move too large for an event is sent as a hint", async () => {
  const jumps = Array.from({ length: 900 }, (_, index) => ({ from: index + 1, to: index + 2 }));
  const { gameId, roll } = await startPlaying(2, { board: { size: 1000, jumps }, rules: { chains: true } });
  const heard = overhear(gameId);
  const { version } = await roll();
  expect(heard).toMatchObject([{ name: "hint", data: { gameId, version } }]);
});

test("a new name has a running game fetched again, since the host's name is in no patch", async () => {
  const { gameId, host, read } = await startPlaying(2);
  const heard = overhear(gameId);
  await must(changeProfile(host, { name: "Augusta", token: null }));
  expect(heard).toMatchObject([{ name: "hint" }]);
  expect((await read()).game).toMatchObject({ host: { name: "Augusta" }, seats: [{ name: "Augusta" }, {}] });
});

test("a new name shows in a game that is over without that game being written again", async () => {
  const { host, roll, read } = await startPlaying(2, instantWin);
  const { version } = await roll();
  await must(changeProfile(host, { name: "Augusta", token: null }));
  expect((await read()).game).toMatchObject({ version, seats: [{ name: "Augusta" }, { name: "Ben" }] });
});

test("a pass lapses with its session or its link", async () => {
  const { gameId, players, host } = await startPlaying(2);
  const { watch } = await must(setLink(host, { gameId, kind: "watch", on: true }));
  const holders = [...players.map(({ sessionId }) => ({ sessionId })), { token: watch }].map((pass) => ({
    pass,
  }));
  expect(await findLapsed(holders)).toEqual([]);
  await endSession(players[1], players[1].sessionId);
  await must(setLink(host, { gameId, kind: "watch", on: false }));
  expect(new Set(await findLapsed(holders))).toEqual(new Set(holders.slice(1)));
});

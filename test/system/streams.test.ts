import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { links } from "@/db/schema/members";
import { applyPatch } from "@/lib/contracts/patch";
import { publishHint } from "@/lib/server/platform/broadcast";
import { playOn, signUp, startGame } from "@/test/api";
import { connectTo, embedded, hasPostgres, postgres, serverOn } from "./support/stage";
import { openStream } from "./support/stream";

test("of 200 streams that one person opens, the server keeps only the newest ten", async () => {
  const server = await serverOn(embedded());
  const user = await signUp(server.url);
  const streams = [];
  for (let opened = 0; opened < 200; opened++) streams.push(await openStream(server.url, user));

  const { id, version } = await startGame([user]);
  await expect.poll(streams.at(-1).versions).toContainEqual({ gameId: id, version });
  await expect.poll(() => streams.filter((stream) => stream.isOpen())).toEqual(streams.slice(-10));
});

test.runIf(hasPostgres)("a client that never reads is cut off, and nothing is kept for it", async () => {
  const settings = await postgres();
  const server = await serverOn(settings);
  const [sleeper, witness] = await Promise.all([signUp(server.url), signUp(server.url)]);
  const [asleep, awake] = await Promise.all([openStream(server.url, sleeper), openStream(server.url, witness)]);
  asleep.response.pause();

  // This process plays another server. It sends more than the operating system will hold for a socket.
  connectTo(settings);
  const [gameId, sent] = [randomUUID(), 150_000];
  for (let version = 1; version <= sent; version++) publishHint([sleeper.id], { gameId, version });
  publishHint([witness.id], { gameId, version: 0 });
  await expect.poll(awake.versions).toEqual([{ gameId, version: 0 }]);

  asleep.response.resume();
  await expect.poll(asleep.isOpen).toBe(false);
  expect(asleep.versions().length).toBeLessThan(sent);
});

test.runIf(hasPostgres)("another server's streams carry each move, and end with their token or link", async () => {
  const settings = await postgres();
  const [here, there] = await Promise.all([serverOn(settings), serverOn(settings)]);
  const [ada, ben] = await Promise.all([signUp(here.url), signUp(here.url)]);
  const started = await startGame([ada, ben]);
  const database = connectTo(settings);
  const watch = "w".repeat(22);
  await database.insert(links).values({ token: watch, gameId: started.id, kind: "watch" });
  const [host, player, watcher] = await Promise.all([
    openStream(there.url, ada),
    openStream(there.url, ben),
    openStream(there.url, {}, `?watch=${watch}`),
  ]);

  const game = await playOn([ada, ben], started.id, 6);
  const { moves } = await ada.api.get(`/games/${game.id}/moves`);
  for (const stream of [player, watcher]) {
    await expect.poll(() => stream.events("patch").reduce(applyPatch, started)).toEqual(game);
    expect(stream.events("patch").flatMap((patch) => patch.moves)).toEqual(moves);
    expect(stream.events("beat")).not.toEqual([]);
  }

  await database.delete(links);
  await expect.poll(watcher.isOpen).toBe(false);
  expect(player.isOpen()).toBe(true);
  await ben.api.send("DELETE", "/tokens/current");
  await expect.poll(player.isOpen).toBe(false);
  expect(host.isOpen()).toBe(true);
});

test("a flood from one person is refused before it is read, while a class behind the same address plays on", async () => {
  const server = await serverOn({ ...embedded(), RATE_LIMITS: "on" });
  const [flooder, pupil] = await Promise.all([signUp(server.url), signUp(server.url)]);
  const { id } = await startGame([pupil]);
  await flooder.api.get("/me");

  const huge = { board: { size: 100, jumps: Array(80_000).fill({}) } };
  // Most of those that are let in are still waiting their turn when the test ends.
  const replies = [];
  void Promise.allSettled(
    Array.from({ length: 80 }, async () => replies.push(await flooder.api.send("POST", "/games", huge))),
  );
  await expect.poll(() => new Set(replies.map(({ status }) => status))).toEqual(new Set([422, 429]));
  expect(Number(replies.find(({ status }) => status === 429).headers.get("retry-after"))).toBeGreaterThan(0);
  const expectRefusedStream = async () => expect((await openStream(server.url, flooder)).status).toBe(429);
  await Promise.any(Array.from({ length: 5 }, expectRefusedStream));

  const arrivals = await Promise.all(Array.from({ length: 240 }, () => fetch(`${server.url}/api/alive`)));
  expect(new Set(arrivals.map(({ status }) => status))).toEqual(new Set([204]));
  expect((await playOn([pupil], id, 5)).lastSeq).toBe(5);
});

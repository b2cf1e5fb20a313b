import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { publishHint } from "@/lib/server/platform/hints";
import { signUp, startGame } from "@/test/api";
import { connectTo, embedded, hasPostgres, postgres, serverOn } from "./support/stage";
import { openStream } from "./support/stream";

test("of 200 streams that one person opens, the server keeps only the newest ten", async () => {
  const server = await serverOn(embedded());
  const user = await signUp(server.url);
  const streams = [];
  for (let opened = 0; opened < 200; opened++) streams.push(await openStream(server.url, user));

  const { id, version } = await startGame([user]);
  await expect.poll(streams.at(-1).hints).toContainEqual({ gameId: id, version });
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
  for (let version = 1; version <= sent; version++) publishHint({ gameId, version }, [sleeper.id]);
  publishHint({ gameId, version: 0 }, [witness.id]);
  await expect.poll(awake.hints).toEqual([{ gameId, version: 0 }]);

  asleep.response.resume();
  await expect.poll(asleep.isOpen).toBe(false);
  expect(asleep.hints().length).toBeLessThan(sent);
});

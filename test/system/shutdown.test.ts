import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { signUp, startGame } from "@/test/api";
import { embedded, serverOn } from "./support/stage";
import { openStream } from "./support/stream";

/** A roll whose head has reached the server, and whose body waits. */
async function halfSentRoll(origin: string, token: string, gameId: string) {
  const headers = { authorization: `Bearer ${token}`, expect: "100-continue" };
  const roll = request(`${origin}/api/v1/games/${gameId}/rolls`, { method: "POST", headers, agent: false });
  await once(roll, "continue");
  return roll;
}

test("SIGTERM ends streams, finishes a roll in flight, and doesn't wait for a client that has stalled", async () => {
  const server = await serverOn(embedded());
  const user = await signUp(server.url);
  const game = await startGame([user]);
  await user.api.post(`/games/${game.id}/rolls`, { seat: 0, n: 0 });
  const stream = await openStream(server.url, user);
  const roll = await halfSentRoll(server.url, user.token, game.id);
  const stalled = await halfSentRoll(server.url, user.token, game.id);
  const cutOff = once(stalled, "error");

  const exited = server.stop("SIGTERM");
  await expect.poll(stream.isOpen).toBe(false);
  const [reply] = await once(roll.end(JSON.stringify({ seat: 0, n: 1 })), "response");
  expect(await json(reply)).toMatchObject({ game: { lastSeq: 2 } });
  expect(await exited).toBe(0);
  expect(server.output()).toContain("still in flight");
  await cutOff;
});

test("under npm start, killing npm frees the data folder", async () => {
  const settings = embedded();
  const underNpm = await serverOn(settings, { command: ["npm", "start"] });
  // It resolves only when the server, too, has let go of the output that it shares with npm.
  await underNpm.stop("SIGKILL");
  const next = await serverOn(settings);
  expect((await fetch(`${next.url}/api/health`)).status).toBe(200);
});

import { afterEach, expect, test, vi } from "vitest";
import { sampleGame } from "@/test/sample-game";
import { gameKey, gameQuery } from "./game-query";
import { makeQueryClient } from "./query-provider";
import { takeUpdate } from "./updates";

afterEach(() => vi.unstubAllGlobals());

const at = (version: number) => sampleGame([{}], { version });
const replyWith = (version: number) => Response.json({ game: at(version) }, { headers: { etag: `"${version}"` } });

test("a poll sends the game's ETag, and keeps the game on a 304", async () => {
  const fetch = vi
    .fn()
    .mockResolvedValueOnce(replyWith(3))
    .mockResolvedValueOnce(new Response(null, { status: 304 }));
  vi.stubGlobal("fetch", fetch);
  const client = makeQueryClient();
  const first = await client.fetchQuery({ ...gameQuery("game", "secret"), gcTime: 60_000 });
  expect(await client.fetchQuery(gameQuery("game", "secret"))).toBe(first);
  expect(fetch.mock.lastCall).toMatchObject([
    "/api/v1/games/game?watch=secret",
    { headers: { "if-none-match": '"3"' } },
  ]);
});

test("a slow poll doesn't undo the answer to a roll", async () => {
  const client = makeQueryClient();
  vi.stubGlobal("fetch", async () => {
    takeUpdate(client, { game: at(5), moves: [] });
    return replyWith(4);
  });
  await client.fetchQuery({ ...gameQuery("game"), gcTime: 60_000 });
  takeUpdate(client, { game: at(2), moves: [] });
  expect(client.getQueryData(gameKey("game"))).toMatchObject({ version: 5 });
});

import { afterEach, expect, test, vi } from "vitest";
import { sampleGame } from "@/test/sample-game";
import { gameKey, gameQuery, storeGame } from "./game-query";
import { makeQueryClient } from "./query-provider";

afterEach(() => vi.unstubAllGlobals());

const at = (version: number) => sampleGame([{}], { version });
const replyWith = (version: number) => Response.json({ game: at(version) }, { headers: { etag: `"v${version}"` } });

test("a poll sends the ETag that it was given, and keeps the game on a 304", async () => {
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
    { headers: { "if-none-match": '"v3"' } },
  ]);
});

test("a slow poll doesn't undo the answer to a roll", async () => {
  const client = makeQueryClient();
  vi.stubGlobal("fetch", async () => {
    storeGame(client, at(5));
    return replyWith(4);
  });
  await client.fetchQuery({ ...gameQuery("game"), gcTime: 60_000 });
  storeGame(client, at(2));
  expect(client.getQueryData(gameKey("game"))).toMatchObject({ version: 5 });
});

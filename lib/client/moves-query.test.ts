import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { sampleMove } from "@/test/sample-game";
import { appendMoves, movesQuery } from "./moves-query";
import { makeQueryClient } from "./query-provider";

afterEach(() => vi.unstubAllGlobals());

const run = (after: number, length: number) => Array.from({ length }, (_, index) => sampleMove(after + index + 1));

test("whatever arrives, in whatever order, the moves have no gap and no repeat", () => {
  const arrivals = fc.array(fc.tuple(fc.nat(12), fc.nat(5)));
  fc.assert(
    fc.property(arrivals, (runs) => {
      const moves = runs.reduce((held, [after, length]) => appendMoves(held, run(after, length)), []);
      const reach = runs.reduce((end, [after, length]) => (after <= end ? Math.max(end, after + length) : end), 0);
      expect(moves).toEqual(run(0, reach));
    }),
    { seed: 1 },
  );
});

test("a refetch asks only for later moves, page by page", async () => {
  const pages = {
    "/api/v1/games/game/moves?after=2": { moves: run(2, 2), next: 4 },
    "/api/v1/games/game/moves?after=4": { moves: run(4, 1), next: null },
  };
  vi.stubGlobal("fetch", async (url: string) => Response.json(pages[url]));
  const query = { ...movesQuery("game"), initialData: run(0, 2), staleTime: 0 };
  expect(await makeQueryClient().fetchQuery(query)).toEqual(run(0, 5));
});

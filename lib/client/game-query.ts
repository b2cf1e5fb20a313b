import { queryOptions, replaceEqualDeep, type UseQueryOptions, useQuery } from "@tanstack/react-query";
import type { Game } from "@/lib/contracts/game";
import { etagOf, lacksSeed } from "@/lib/contracts/patch";
import { polling } from "./connection";
import { RefusedRead, read } from "./read";

export function gameKey(gameId: string): string[] {
  return ["game", gameId];
}

async function fetchGame(gameId: string, watch: string | undefined, held: Game | undefined): Promise<Game> {
  const etag = held && !lacksSeed(held) ? etagOf(held.version) : undefined;
  const response = await read(`/games/${gameId}`, { query: { watch }, etag });
  if (held && response.status === 304) return held;
  const { game }: { game: Game } = await response.json();
  return game;
}

/** A slow poll can arrive after the answer to a roll, and must not undo it. */
export function keepNewer(held: Game | undefined, arrived: Game): Game {
  return held && held.version > arrived.version ? held : replaceEqualDeep(held, arrived);
}

/** `watch` is a watch link's token, which stands in for a sign-in. Every reader of one game must give the same. */
export function gameQuery(gameId: string, watch: string | undefined): UseQueryOptions<Game, Error, Game, string[]> {
  return queryOptions({
    queryKey: gameKey(gameId),
    queryFn: ({ client, queryKey }) => fetchGame(gameId, watch, client.getQueryData(queryKey)),
    structuralSharing: (held, arrived) => keepNewer(held as Game | undefined, arrived as Game),
    ...polling,
  });
}

/** `lost` says why the game can no longer be read. */
export type LiveGame = { game: Game; lost: "signed-out" | "gone" | null };

/** Keeps a game that the server rendered up to date. */
export function useGame(rendered: Game, watch?: string): LiveGame {
  const { data, error } = useQuery({ ...gameQuery(rendered.id, watch), initialData: rendered });
  const status = error instanceof RefusedRead ? error.status : null;
  return {
    game: data && data.version >= rendered.version ? data : rendered,
    lost: status === 401 ? "signed-out" : status === 404 ? "gone" : null,
  };
}

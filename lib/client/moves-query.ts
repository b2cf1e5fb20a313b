import { type QueryClient, queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import type { Move } from "@/lib/contracts/game";
import { readJson } from "./read";

type MovesPage = { moves: Move[]; next: number | null };

export function movesKey(gameId: string): string[] {
  return ["moves", gameId];
}

/** Keeps the list whole from seq 1: repeats are dropped, and so is anything beyond a gap. */
export function appendMoves(held: Move[], arrived: readonly Move[]): Move[] {
  const fresh = arrived.filter((move) => move.seq > held.length);
  return fresh[0]?.seq === held.length + 1 ? [...held, ...fresh] : held;
}

async function fetchMoves(gameId: string, watch: string | undefined, held: Move[]): Promise<Move[]> {
  let moves = held;
  for (let after: number | null = held.length; after !== null; ) {
    const page: MovesPage = await readJson(`/games/${gameId}/moves`, { after, watch });
    moves = appendMoves(moves, page.moves);
    after = page.next;
  }
  return moves;
}

/** Every move from seq 1. A refetch asks only for those after the ones held. */
export function movesQuery(
  gameId: string,
  watch: string | undefined,
): UseQueryOptions<Move[], Error, Move[], string[]> {
  return queryOptions({
    queryKey: movesKey(gameId),
    queryFn: ({ client, queryKey }) => fetchMoves(gameId, watch, client.getQueryData(queryKey) ?? []),
    structuralSharing: (held, arrived) => appendMoves((held ?? []) as Move[], arrived as Move[]),
    // A stored move never changes, and the game's `lastSeq` says when there are more.
    staleTime: Number.POSITIVE_INFINITY,
  });
}

export function storeMoves(client: QueryClient, gameId: string, moves: readonly Move[]): void {
  client.setQueryData<Move[]>(movesKey(gameId), (held) => held && appendMoves(held, moves));
}

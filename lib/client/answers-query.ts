import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import type { Answered } from "@/lib/contracts/questions";
import { readJson } from "./read";

type OwnAnswer = Answered & { seq: number };

/** The viewer's own questions with their right answers, at least as far as move `seq`. */
export function answersQuery(gameId: string, seq: number): UseQueryOptions<OwnAnswer[], Error, OwnAnswer[], unknown[]> {
  return queryOptions({
    queryKey: ["answers", gameId, seq] as unknown[],
    queryFn: async () => (await readJson<{ answers: OwnAnswer[] }>(`/games/${gameId}/answers`)).answers,
    staleTime: Number.POSITIVE_INFINITY,
    retry: 3,
  });
}

import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { polling } from "./connection";
import { gamesKey } from "./games-query";
import { readJson } from "./read";

/** How many games wait for the user. Its key is under the list's, so whatever refreshes that refreshes this. */
export function waitingQuery(rendered: number): UseQueryOptions<number, Error, number, string[]> {
  return queryOptions({
    queryKey: [...gamesKey, "waiting"],
    queryFn: async () => (await readJson<{ waiting: number }>("/me/waiting")).waiting,
    initialData: rendered,
    refetchOnMount: false,
    ...polling,
  });
}

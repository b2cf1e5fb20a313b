import { type InfiniteData, infiniteQueryOptions, type UseInfiniteQueryOptions } from "@tanstack/react-query";
import type { ListedGame } from "@/lib/contracts/game";
import { polling } from "./connection";
import { readJson } from "./read";

/** `waiting` counts the games that wait for this user, on every page together. */
export type GamesPage = { games: ListedGame[]; next: string | null; waiting: number };

type Cursor = string | null;

export const gamesKey = ["games"];

/** The user's games and invitations, for `useInfiniteQuery`. `rendered` is the first page, when the server has it. */
export function gamesQuery(
  rendered?: GamesPage,
): UseInfiniteQueryOptions<GamesPage, Error, InfiniteData<GamesPage>, string[], Cursor> {
  return infiniteQueryOptions({
    queryKey: gamesKey,
    queryFn: ({ pageParam }) => readJson<GamesPage>("/games", { cursor: pageParam }),
    initialPageParam: null as Cursor,
    getNextPageParam: (page) => page.next,
    initialData: rendered && { pages: [rendered], pageParams: [null] },
    ...polling,
  });
}

import { type InfiniteData, type QueryClient, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { applyPatch, type GamePatch } from "@/lib/contracts/patch";
import { isWaitedOn, SHELVING_FIELDS, shelfOf } from "@/lib/contracts/shelves";
import { polling } from "./connection";
import { type GamesPage, gamesKey } from "./games-query";
import { useLiveUpdates, useStreamEvents } from "./live-updates";
import { readJson } from "./read";
import { refresh } from "./refresh";

/** Under the list's key, so that whatever refreshes the list refreshes the count. */
const waitingKey = [...gamesKey, "waiting"];

/** Patches the game where the list holds it, moving it to its new shelf. Gives false if the list has to be read. */
function patchList(client: QueryClient, viewerId: string, patch: GamePatch): boolean {
  const list = client.getQueryData<InfiniteData<GamesPage>>(gamesKey);
  const held = list?.pages.flatMap((page) => page.games).find(({ id }) => id === patch.gameId);
  if (!list || !held) return patch.unlisted ?? !SHELVING_FIELDS.some((field) => field in patch.changes);
  const patched = applyPatch(held, patch);
  if (patched === held) return true;
  // A read that is under way may be older than the patch, and a game that ends moves among the pages of the history.
  if (!patched || patched.endedAt !== held.endedAt || client.isFetching({ queryKey: gamesKey }) > 0) return false;

  const game = { ...patched, shelf: shelfOf(patched, viewerId) };
  const more = Number(isWaitedOn(game.shelf)) - Number(isWaitedOn(held.shelf));
  const pages = list.pages.map((page) => ({
    ...page,
    waiting: page.waiting + more,
    games: page.games.map((other) => (other.id === game.id ? game : other)),
  }));
  client.setQueryData(gamesKey, { ...list, pages });
  client.setQueryData(waitingKey, pages[0]?.waiting);
  return true;
}

/** Keeps the viewer's list of games live wherever it is shown, and gives how many of them wait for the viewer. */
export function useLiveGames(viewerId: string, renderedCount: number): number {
  const client = useQueryClient();
  const readAgain = (): void => void refresh(client, gamesKey);
  useLiveUpdates();
  useStreamEvents({
    patch: (patch) => patchList(client, viewerId, patch) || readAgain(),
    hint: readAgain,
    gap: readAgain,
  });
  const { data: waiting } = useQuery({
    queryKey: waitingKey,
    queryFn: async () => (await readJson<{ waiting: number }>("/me/waiting")).waiting,
    initialData: renderedCount,
    refetchOnMount: false,
    ...polling,
  });
  // The count on the installed app's icon, where the browser has one.
  useEffect(() => void navigator.setAppBadge?.(waiting).catch(() => {}), [waiting]);
  return waiting;
}

import { keepPreviousData, queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import type { Game, Message } from "@/lib/contracts/game";
import { readJson } from "./read";

const RETRY_MS = 3000;

/** Keyed by the chat's revision, so it is fetched again exactly when the game says that it has changed. */
export function messagesQuery(
  { id, chat }: Pick<Game, "id" | "chat">,
  watch?: string,
): UseQueryOptions<Message[], Error, Message[], (string | number)[]> {
  return queryOptions({
    queryKey: ["messages", id, chat.revision],
    queryFn: async () => (await readJson<{ messages: Message[] }>(`/games/${id}/messages`, { watch })).messages,
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
    retry: true,
    retryDelay: RETRY_MS,
  });
}

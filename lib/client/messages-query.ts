import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import type { Game, Message } from "@/lib/contracts/game";
import { useStreamEvents } from "./live-updates";
import { readJson } from "./read";

const RETRY_MS = 3000;

/** The messages as of this revision, or a later one. */
type Chat = { revision: number; messages: Message[] };

function withMessage(chat: Chat, message: Message): Chat {
  if (message.id !== chat.revision + 1) return chat;
  return { revision: message.id, messages: [...chat.messages.filter(({ id }) => id !== message.id), message] };
}

/** A game's chat. The stream brings each message, and it is fetched when the game speaks of one that didn't come. */
export function useMessages({ id, chat: { revision } }: Pick<Game, "id" | "chat">): Message[] | undefined {
  const client = useQueryClient();
  const queryKey = ["messages", id];
  const { data, refetch, isFetching } = useQuery<Chat>({
    queryKey,
    queryFn: async () => ({ ...(await readJson<Pick<Chat, "messages">>(`/games/${id}/messages`)), revision }),
    staleTime: Number.POSITIVE_INFINITY,
    retry: true,
    retryDelay: RETRY_MS,
  });
  useStreamEvents({
    chat: ({ gameId, message }) =>
      gameId === id && client.setQueryData<Chat>(queryKey, (chat) => chat && withMessage(chat, message)),
  });
  const behind = data !== undefined && data.revision < revision && !isFetching;
  useEffect(() => {
    if (behind) void refetch();
  }, [behind, refetch]);
  return data?.messages;
}

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import type { Game, Message } from "@/lib/contracts/game";
import { circleSubject } from "@/lib/contracts/groups";
import { polling } from "./connection";
import { useStreamEvents } from "./live-updates";
import { readJson } from "./read";
import { refresh } from "./refresh";

const RETRY_MS = 3000;

/** The messages as of this revision, or a later one. */
type Chat = { revision: number; messages: Message[] };

/** Where a device notes the last message that it has shown of a game's or a circle's chat. */
export function chatReadKey(id: string): string {
  return `chat-read:v1:${id}`;
}

function withMessage(chat: Chat, message: Message): Chat {
  if (message.id !== chat.revision + 1) return chat;
  return { revision: message.id, messages: [...chat.messages.filter(({ id }) => id !== message.id), message] };
}

/**
 * A game's chat. The stream brings each message, and it is fetched when the game speaks of one that didn't come.
 * A circle's chat changes without its games, so that is fetched whenever it is said to have changed, and polled.
 */
export function useMessages(
  { id, chat: { revision } }: Pick<Game, "id" | "chat">,
  circleId: string | null,
): Message[] | undefined {
  const client = useQueryClient();
  const queryKey = ["messages", id];
  const { data, refetch, isFetching } = useQuery<Chat>({
    queryKey,
    queryFn: async () => ({ ...(await readJson<Pick<Chat, "messages">>(`/games/${id}/messages`)), revision }),
    staleTime: Number.POSITIVE_INFINITY,
    retry: true,
    retryDelay: RETRY_MS,
    ...(circleId && polling),
  });
  useStreamEvents({
    chat: ({ gameId, message }) =>
      gameId === id && client.setQueryData<Chat>(queryKey, (chat) => chat && withMessage(chat, message)),
    changed: ({ subject }) => circleId && subject === circleSubject(circleId, "chat") && refresh(client, queryKey),
    gap: () => circleId && refresh(client, queryKey),
  });
  const behind = data !== undefined && data.revision < revision && !isFetching;
  useEffect(() => {
    if (behind) void refetch();
  }, [behind, refetch]);
  return data?.messages;
}

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { usePageVisible } from "@/components/board/motion/use-page-visible";
import { polling } from "@/lib/client/connection";
import { useStreamEvents } from "@/lib/client/live-updates";
import { readJson } from "@/lib/client/read";
import { refresh } from "@/lib/client/refresh";
import type { Chat, Message } from "@/lib/contracts/game";
import { circleSubject } from "@/lib/contracts/groups";

const RETRY_MS = 3000;

/** The chat as of this revision, or a later one. */
type Held = Chat & { revision: number; players: string };

/** The page that shows a chat. `playerIds` are those on this device: whom it can write as changes with them. */
type Place = { path: string; circleId: string | null; revision?: number; playerIds: string[]; rendered?: Chat };

/** Where a device notes the last message that it has shown of a game's or a circle's chat. */
export function chatReadKey(id: string): string {
  return `chat-read:v1:${id}`;
}

function withMessage(chat: Held, message: Message): Held {
  if (message.id !== chat.revision + 1) return chat;
  const messages = [...chat.messages.filter(({ id }) => id !== message.id), message];
  return { ...chat, revision: message.id, messages };
}

/**
 * The stream brings each message of a game's chat, which is fetched when the game speaks of one that didn't come.
 * A circle's chat changes without its games, so that is fetched whenever it is said to have changed, and polled.
 */
export function useChat({ path, circleId, revision = 0, playerIds, rendered }: Place): {
  chat: Chat | undefined;
  readAgain: () => Promise<void>;
} {
  const client = useQueryClient();
  const queryKey = ["messages", path];
  const players = playerIds.join();
  const readAgain = (): Promise<void> => refresh(client, queryKey);
  // Fetching a circle's chat counts as seeing it and calls off its alert, so a hidden tab waits until it is shown.
  const enabled = usePageVisible() || !circleId;
  const { data, refetch, isFetching } = useQuery<Held>({
    queryKey,
    enabled,
    queryFn: async () => ({ ...(await readJson<Chat>(`${path}/messages`)), revision, players }),
    initialData: rendered && { ...rendered, revision, players },
    retry: !circleId,
    retryDelay: RETRY_MS,
    ...(circleId ? polling : { staleTime: Number.POSITIVE_INFINITY }),
  });
  useStreamEvents({
    chat: ({ gameId, message }) =>
      path === `/games/${gameId}` && client.setQueryData<Held>(queryKey, (chat) => chat && withMessage(chat, message)),
    changed: ({ subject }) => circleId && subject === circleSubject(circleId, "chat") && readAgain(),
    gap: () => circleId && readAgain(),
  });
  const behind = data !== undefined && (data.revision < revision || data.players !== players) && !isFetching;
  useEffect(() => {
    if (behind && enabled) void refetch();
  }, [behind, enabled, refetch]);
  return { chat: data, readAgain };
}

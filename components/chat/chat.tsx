import { useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useState } from "react";
import { onDemand } from "@/components/game/on-demand";
import { useActor, useScene } from "@/components/game/scene";
import { serverNow } from "@/lib/client/server-clock";
import { readStored, writeStored } from "@/lib/client/stored";
import { takeUpdate } from "@/lib/client/updates";
import type { Attempt } from "@/lib/contracts/attempt";
import type { Message } from "@/lib/contracts/game";
import type { Said } from "@/lib/contracts/game-inputs";
import type { Result } from "@/lib/contracts/result";
import { Composer } from "./composer";
import { chatReadKey, useChat } from "./queries";
import { type ChatRoom, circleOf } from "./use-chat-room";
import { useOutbox } from "./use-outbox";

const Bubble = onDemand(async () => (await import("./bubble")).Bubble);
const ChatDialog = onDemand(async () => (await import("./chat-dialog")).ChatDialog);

const PEEK_MS = 4000;
const FRESH_MS = 60_000;

/** Shows a new message for a moment, since a small screen may have no room for the feed. */
function Peek({ message }: { message: Message }): ReactElement | null {
  const [showing, setShowing] = useState(() => serverNow() - Date.parse(message.at) < FRESH_MS);
  useEffect(() => {
    const timer = setTimeout(() => setShowing(false), PEEK_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!showing) return null;
  return (
    <div className="max-w-sm drop-shadow-lg motion-safe:animate-pop-in [&_[dir]]:line-clamp-2">
      <Bubble message={message} />
    </div>
  );
}

/** Keeps the room's messages, and offers a way to write: under the feed, or where that has no room in a dialog. */
export function Chat({ room }: { room: ChatRoom }): ReactElement {
  const t = useTranslations("chat");
  const { game } = useScene();
  const { userId, actions } = useActor();
  const client = useQueryClient();
  const circleId = circleOf(game);
  const playerIds = game.seats.flatMap((seat) => (seat.userId === userId ? seat.id : []));
  const { chat } = useChat({ path: `/games/${game.id}`, circleId, revision: game.chat.revision, playerIds });
  const messages = chat?.messages;
  const id = circleId ?? game.id;

  async function deliver(said: Said, attempt: Attempt): Promise<Result<unknown>> {
    const gameId = game.id;
    const sent = await ("text" in said
      ? actions.say({ gameId, ...said }, attempt)
      : actions.react({ gameId, ...said }, attempt));
    if (sent.ok) takeUpdate(client, sent.value);
    return sent;
  }

  const outbox = useOutbox({ id, userId, chat, deliver }, game.chat.revision);
  const { inline, open, setOpen, setUnread, setMessages } = room;
  const readKey = chatReadKey(id);
  const [readAtOpening] = useState(() => Number(readStored("localStorage", readKey)));
  const [readWhileOpen, setReadWhileOpen] = useState(0);
  const latestFromOthers = messages?.findLast((message) => message.userId !== userId)?.id ?? 0;
  const latest = messages?.at(-1);

  useEffect(() => setMessages(messages), [messages, setMessages]);
  useEffect(() => {
    const reading = inline || open;
    if (reading && latestFromOthers > 0) {
      writeStored("localStorage", readKey, latestFromOthers);
      if (!inline) setReadWhileOpen(latestFromOthers);
    }
    setUnread(!reading && latestFromOthers > Number(readStored("localStorage", readKey)));
  }, [inline, open, latestFromOthers, readKey, setUnread]);

  // The viewer's own reaction closes the chat and is shown too, so that they see it go out.
  const worthAPeek =
    latest &&
    (inline || !open) &&
    latest.id > Math.max(readAtOpening, readWhileOpen) &&
    (latest.userId !== userId || latest.reaction !== null);
  return (
    <>
      <div role="status" className={inline ? "sr-only" : "chat-peek"}>
        {worthAPeek && <Peek key={latest.id} message={latest} />}
      </div>
      {inline ? (
        <section aria-label={t("title")} className="border-line border-t-2 p-2">
          <Composer outbox={outbox} autoFocus={open} />
        </section>
      ) : (
        open !== undefined && (
          <ChatDialog open={open} onClose={() => setOpen(false)} messages={messages} outbox={outbox} />
        )
      )}
    </>
  );
}

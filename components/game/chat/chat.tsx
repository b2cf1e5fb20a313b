import { type ReactElement, useEffect, useState } from "react";
import { cardStyle } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { useMessages } from "@/lib/client/messages-query";
import { serverNow } from "@/lib/client/server-clock";
import { readStored, writeStored } from "@/lib/client/stored";
import type { Message } from "@/lib/contracts/game";
import { useActor, useScene } from "../scene";
import { Composer } from "./composer";
import { MessageLine, MessageList } from "./message-list";
import type { ChatRoom } from "./use-chat-room";

const PEEK_MS = 4000;
const FRESH_MS = 60_000;

/** Shows a new message for a moment, over the players, so that a reaction is seen without opening the chat. */
function Peek({ message }: { message: Message }): ReactElement | null {
  const [showing, setShowing] = useState(() => serverNow() - Date.parse(message.at) < FRESH_MS);
  useEffect(() => {
    const timer = setTimeout(() => setShowing(false), PEEK_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!showing) return null;
  return (
    <div className="flex max-w-sm items-start gap-2 rounded-control border-2 border-edge bg-card px-3 py-2 shadow-lifted motion-safe:animate-pop-in [&>p]:line-clamp-2">
      <MessageLine message={message} />
    </div>
  );
}

export function Chat({ room }: { room: ChatRoom }): ReactElement {
  const { game } = useScene();
  const { userId } = useActor();
  const messages = useMessages(game);
  const { inline, open, setOpen, setUnread } = room;
  const readKey = `chat-read:v1:${game.id}`;
  const [readAtOpening] = useState(() => Number(readStored("localStorage", readKey)));
  const [readWhileOpen, setReadWhileOpen] = useState(0);
  const latestFromOthers = messages?.findLast((message) => message.userId !== userId)?.id ?? 0;
  const latest = messages?.at(-1);

  useEffect(() => {
    const reading = inline || open;
    if (reading && latestFromOthers > 0) {
      writeStored("localStorage", readKey, latestFromOthers);
      setReadWhileOpen(latestFromOthers);
    }
    setUnread(!reading && latestFromOthers > Number(readStored("localStorage", readKey)));
  }, [inline, open, latestFromOthers, readKey, setUnread]);

  if (inline) {
    return (
      <section aria-label="Chat" className={`${cardStyle} mb-3 flex min-h-44 flex-[1.3] flex-col gap-2 p-3`}>
        <MessageList messages={messages} />
        <Composer />
      </section>
    );
  }
  // The viewer's own reaction closes the chat and is shown too, so that they see it go out.
  const worthAPeek =
    latest &&
    !open &&
    latest.id > Math.max(readAtOpening, readWhileOpen) &&
    (latest.userId !== userId || latest.reaction !== null);
  return (
    <>
      <div role="status" className="pointer-events-none fixed inset-x-2 top-11 z-30 flex justify-end">
        {worthAPeek && <Peek key={latest.id} message={latest} />}
      </div>
      <Dialog open={open} onClose={() => setOpen(false)} title="Chat">
        <div className="flex h-[clamp(11rem,100dvh-9rem,26rem)] flex-col gap-2">
          <MessageList messages={messages} />
          <Composer onReact={() => setOpen(false)} />
        </div>
      </Dialog>
    </>
  );
}

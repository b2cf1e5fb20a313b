import type { ReactElement } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { LocalTime } from "@/components/ui/local-time";
import type { Message } from "@/lib/contracts/game";
import { useScene } from "../scene";
import { MessageBody } from "./reactions";

export function MessageLine({ message }: { message: Message }): ReactElement {
  const { game } = useScene();
  const seat = game.seats.find(({ userId, kind }) => userId === message.userId && kind !== "local");
  return (
    <>
      {seat && <TokenIcon token={seat.token} name={seat.name} className="size-6" />}
      <p className="min-w-0 grow">
        <bdi className="mr-1 font-bold">{message.name}</bdi> <MessageBody message={message} />
      </p>
    </>
  );
}

export function MessageList({ messages }: { messages: Message[] | undefined }): ReactElement {
  return (
    // A reversed column stays scrolled to its newest line, unless the reader has scrolled up.
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
    <section aria-label="Messages" tabIndex={0} className="flex min-h-0 grow basis-0 flex-col-reverse overflow-y-auto">
      {messages?.length === 0 && <p className="m-auto text-muted">No messages yet. Say hello!</p>}
      {messages && (
        <div role="log" aria-relevant="additions">
          {messages.map((message) => (
            <div key={message.id} className="flex items-start gap-2 py-1">
              <MessageLine message={message} />
              <span aria-hidden className="shrink-0 pt-1 text-muted text-xs">
                <LocalTime at={message.at} format="relative" />
              </span>
            </div>
          ))}
        </div>
      )}
    </section>
  );
}

import { useTranslations } from "next-intl";
import { type ReactElement, useEffect } from "react";
import { report } from "@/app/(board)/games/[id]/actions";
import { Composer } from "@/components/game/chat/composer";
import { SpeechBubble } from "@/components/game/chat/speech-bubble";
import { useOutbox } from "@/components/game/chat/use-outbox";
import { ReportFlag } from "@/components/game/report-button";
import { Card } from "@/components/ui/card";
import { useHydrated } from "@/components/ui/use-hydrated";
import { useCircleChat } from "@/lib/client/circle-query";
import { chatReadKey } from "@/lib/client/messages-query";
import { writeStored } from "@/lib/client/stored";
import type { Message } from "@/lib/contracts/game";
import { sayInCircleAction } from "../actions";
import { useCirclePage } from "./circle-context";

/** The server draws only the latest lines, which fill the box. */
const IN_VIEW = 10;

export function ChatCard({ rendered }: { rendered: Message[] }): ReactElement {
  const t = useTranslations("chat");
  const { circle, circleId, viewerId } = useCirclePage();
  const { value: messages, readAgain } = useCircleChat(circleId, rendered);
  const outbox = useOutbox({
    id: circleId,
    userId: viewerId,
    messages,
    deliver: async ({ text, reaction }, attempt) => {
      const sent = await sayInCircleAction({ circleId, said: reaction === null ? { text } : { reaction } }, attempt);
      void readAgain();
      return sent;
    },
  });
  const hydrated = useHydrated();
  const latest = messages.at(-1)?.id ?? 0;
  useEffect(() => void writeStored("localStorage", chatReadKey(circleId), latest), [circleId, latest]);

  return (
    <Card title={t("title")} className="space-y-2">
      {/* A reversed column stays scrolled to its newest line. */}
      <div
        role="log"
        aria-label={t("messages")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
        tabIndex={0}
        className="relative flex max-h-80 min-h-20 flex-col-reverse overflow-y-auto rounded-control [scrollbar-width:thin]"
      >
        {messages.length === 0 && <p className="m-auto text-muted">{t("silent")}</p>}
        <ol>
          {(hydrated ? messages : messages.slice(-IN_VIEW)).map((message) => {
            const { id: messageId, userId, name, text } = message;
            const speaker = circle.members.find((member) => member.userId === userId && !member.child);
            return (
              <li key={messageId}>
                <SpeechBubble message={message} token={speaker?.token} own={userId === viewerId}>
                  {userId !== viewerId && text !== null && (
                    <ReportFlag
                      kind="message"
                      name={name}
                      className="-ms-2"
                      report={() => report({ circleId, messageId })}
                    />
                  )}
                </SpeechBubble>
              </li>
            );
          })}
        </ol>
      </div>
      <Composer outbox={outbox} />
    </Card>
  );
}

import { useTranslations } from "next-intl";
import { type ReactElement, useEffect } from "react";
import { report } from "@/app/(board)/games/[id]/actions";
import { Composer } from "@/components/chat/composer";
import { chatReadKey, useChat } from "@/components/chat/queries";
import { SpeechBubble } from "@/components/chat/speech-bubble";
import { useOutbox } from "@/components/chat/use-outbox";
import { Panel } from "@/components/ui/panel";
import { useHydrated } from "@/components/ui/use-hydrated";
import { writeStored } from "@/lib/client/stored";
import type { Chat } from "@/lib/contracts/game";
import { sayInCircleAction } from "../actions";
import { useCirclePage } from "./circle-context";

/** The server draws only the latest lines, which fill the box. */
const IN_VIEW = 10;

export function ChatPanel({ rendered }: { rendered: Chat }): ReactElement {
  const t = useTranslations("chat");
  const { circle, circleId, viewerId } = useCirclePage();
  const playerIds = circle.members.flatMap(({ id, userId }) => (userId === viewerId ? id : []));
  const { chat = rendered, readAgain } = useChat({ path: `/circles/${circleId}`, circleId, playerIds, rendered });
  const { messages } = chat;
  const outbox = useOutbox({
    id: circleId,
    userId: viewerId,
    chat,
    deliver: async (said, attempt) => {
      const sent = await sayInCircleAction({ circleId, said }, attempt);
      void readAgain();
      return sent;
    },
  });
  const hydrated = useHydrated();
  const latest = messages.at(-1)?.id ?? 0;
  useEffect(() => void writeStored("localStorage", chatReadKey(circleId), latest), [circleId, latest]);

  return (
    <Panel title={t("title")} className="space-y-2">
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
          {(hydrated ? messages : messages.slice(-IN_VIEW)).map((message) => (
            <li key={message.id}>
              <SpeechBubble
                message={message}
                players={circle.members}
                viewerId={viewerId}
                report={() => report({ circleId, messageId: message.id })}
              />
            </li>
          ))}
        </ol>
      </div>
      <Composer outbox={outbox} />
    </Panel>
  );
}

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Feed } from "@/components/game/feed/feed";
import { Dialog } from "@/components/ui/dialog";
import type { Message } from "@/lib/contracts/game";
import { Composer } from "./composer";
import type { Outbox } from "./use-outbox";

type Props = { open: boolean; onClose: () => void; messages: Message[] | undefined; outbox: Outbox };

export function ChatDialog({ open, onClose, messages, outbox }: Props): ReactElement {
  const t = useTranslations("chat");
  const latest = messages?.at(-1);
  return (
    <Dialog open={open} onClose={onClose} title={t("title")}>
      <div className="flex h-[clamp(11rem,100dvh-9rem,30rem)] flex-col gap-2">
        <Feed messages={messages} chatOnly />
        <p role="status" className="sr-only" translate="no">
          {latest && `${latest.name}: ${latest.reaction ? t(`reactions.${latest.reaction}`) : latest.text}`}
        </p>
        <Composer outbox={outbox} onReact={onClose} />
      </div>
    </Dialog>
  );
}

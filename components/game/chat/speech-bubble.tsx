import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name } from "@/components/i18n/tags";
import { LocalTime } from "@/components/ui/local-time";
import type { Message } from "@/lib/contracts/game";
import type { TokenLook } from "@/lib/contracts/tokens";
import { reactionLooks } from "./reactions";

/** `children` go beside it. */
type Props = { message: Message; token: TokenLook | undefined; own: boolean; children?: ReactNode };

/** One message. The viewer's own stand on the far side. */
export function SpeechBubble({ message, token, own, children }: Props): ReactElement {
  const t = useTranslations("chat.reactions");
  const look = message.reaction && reactionLooks[message.reaction];
  return (
    <div className={`flex items-end gap-2 py-1 text-ink ${own ? "flex-row-reverse ps-8" : children ? "" : "pe-8"}`}>
      {token && <TokenIcon token={token} name={message.name} className="size-6" />}
      <div
        className={`min-w-0 rounded-2xl px-3 py-1.5 leading-tight ${own ? "rounded-ee-sm" : "rounded-es-sm"} ${look?.tint ?? (own ? "bg-square-2" : "bg-square-4")}`}
      >
        <p className="flex flex-wrap items-baseline gap-x-2 text-xs">
          <Name className="font-extrabold">{message.name}</Name>{" "}
          <span aria-hidden>
            <LocalTime at={message.at} format="relative" />
          </span>
        </p>
        {look && message.reaction ? (
          <p className="flex items-center gap-1.5 font-display font-semibold text-lg">
            <look.Icon className="size-5" /> {t(message.reaction)}
          </p>
        ) : (
          // A browser's translator is welcome here: the players may not share a language.
          <p dir="auto" className="font-semibold wrap-anywhere">
            {message.text}
          </p>
        )}
      </div>
      {children}
    </div>
  );
}

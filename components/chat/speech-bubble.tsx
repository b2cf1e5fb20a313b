import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { ReportFlag } from "@/components/game/report-button";
import { Name } from "@/components/i18n/tags";
import { LocalTime } from "@/components/ui/local-time";
import type { Message } from "@/lib/contracts/game";
import type { Result } from "@/lib/contracts/result";
import type { TokenLook } from "@/lib/contracts/tokens";
import { reactionLooks } from "./reactions";

type Player = { userId: string | null; name: string; token: TokenLook; child: boolean };

/** `report` is left out where the bubble only shows for a moment. */
type Props = { message: Message; players: Player[]; viewerId: string | undefined; report?: () => Promise<Result> };

/** One message, beside its author's token. Those from the viewer's device stand on the far side. */
export function SpeechBubble({ message, players, viewerId, report }: Props): ReactElement {
  const { userId, playerIds } = message;
  const own = userId === viewerId;
  const token = players.find(
    (player) => player.userId === userId && (playerIds.length > 0 ? player.name === message.name : !player.child),
  )?.token;
  const reportable = report && !own && userId !== null && message.text !== null;
  const t = useTranslations("chat.reactions");
  const look = message.reaction && reactionLooks[message.reaction];
  return (
    <div className={`flex items-end gap-2 py-1 text-ink ${own ? "flex-row-reverse ps-8" : reportable ? "" : "pe-8"}`}>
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
      {reportable && <ReportFlag kind="message" name={message.name} className="-ms-2" report={report} />}
    </div>
  );
}

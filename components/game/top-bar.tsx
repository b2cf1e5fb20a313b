import { ArrowLeft, House, MessageCircle } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { SoundToggle } from "@/components/board/sound/sound-toggle";
import type { ChatRoom } from "@/components/chat/use-chat-room";
import { Name } from "@/components/i18n/tags";
import { Button, ButtonLink } from "@/components/ui/button";
import { buttonStyle } from "@/components/ui/button-style";
import { GameMenu } from "./menu/game-menu";
import type { Sheet } from "./menu/sheets";
import { onDemand } from "./on-demand";
import { useScene } from "./scene";

const TimeLeft = onDemand(() => import("@/components/game/timekeeping/time-left").then((module) => module.TimeLeft));

type Props = { chat: ChatRoom; onOpen: (sheet: Sheet) => void };

export function TopBar({ chat, onOpen }: Props): ReactElement {
  const t = useTranslations("game");
  const common = useTranslations("common");
  const talk = useTranslations("chat");
  const { game, device, playback, additions = {} } = useScene();
  // The game's own round would tell that the roll on show closes it.
  const behind = playback.shownSeq < game.lastSeq;
  const round = behind ? (playback.shownMoves.at(-1)?.round ?? 1) : game.round;
  const inRounds = game.rules.order === "rounds" && game.status !== "lobby";
  const { title: name = game.name, home = "/", back = device && { href: "#new", label: common("back") } } = additions;
  return (
    <header className="flex items-center">
      <ButtonLink href={back?.href ?? home} variant="quiet" size="icon" aria-label={back?.label ?? t("home")}>
        {back ? <ArrowLeft className="rtl:-scale-x-100" /> : <House />}
      </ButtonLink>
      <h1 className="line-clamp-2 min-w-0 grow px-1 text-base leading-tight min-[22.5rem]:text-lg lg:text-2xl">
        {name ? <Name>{name}</Name> : !inRounds && common("appName")}
        {name && inRounds && " · "}
        {inRounds && t("round", { round })}
      </h1>
      {additions.tools}
      {game.endsAt && !game.endedAt && <TimeLeft until={game.endsAt} className="px-1" />}
      <SoundToggle className={buttonStyle({ variant: "quiet", size: "icon" })} />
      {chat.available && !chat.inline && (
        <Button
          variant="quiet"
          size="icon"
          className="relative"
          aria-label={chat.unread ? talk("unread") : talk("title")}
          onClick={() => chat.setOpen(true)}
        >
          <MessageCircle />
          {chat.unread && (
            <span className="absolute top-1 end-1 size-3.5 rounded-full border-2 border-paper bg-accent" />
          )}
        </Button>
      )}
      <GameMenu onOpen={onOpen} />
    </header>
  );
}

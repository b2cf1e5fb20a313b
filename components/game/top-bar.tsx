import { House, MessageCircle } from "lucide-react";
import type { ReactElement } from "react";
import { SoundToggle } from "@/components/board/sound/sound-toggle";
import { Button, ButtonLink } from "@/components/ui/button";
import { buttonStyle } from "@/components/ui/button-style";
import type { ChatRoom } from "./chat/use-chat-room";
import { GameMenu } from "./menu/game-menu";
import type { Sheet } from "./menu/sheet-titles";
import { useScene } from "./scene";

type Props = { chat: ChatRoom; onOpen: (sheet: Sheet) => void };

export function TopBar({ chat, onOpen }: Props): ReactElement {
  const { game, playback } = useScene();
  // The game's own round would tell that the roll on show closes it.
  const behind = playback.shownSeq < game.lastSeq;
  const round = behind ? (playback.shownMoves.at(-1)?.round ?? 1) : game.round;
  const inRounds = game.rules.order === "rounds" && game.status !== "lobby";
  return (
    <header className="flex items-center">
      <ButtonLink href="/" prefetch={false} variant="quiet" size="icon" aria-label="Home">
        <House />
      </ButtonLink>
      <h1 className="min-w-0 grow px-1 text-base leading-none min-[22.5rem]:text-lg lg:text-2xl">
        {inRounds ? `Round ${round}` : "Snakes and Ladders"}
      </h1>
      <SoundToggle className={buttonStyle({ variant: "quiet", size: "icon" })} />
      {chat.available && !chat.inline && (
        <Button
          variant="quiet"
          size="icon"
          className="relative"
          aria-label={chat.unread ? "Chat, new messages" : "Chat"}
          onClick={() => chat.setOpen(true)}
        >
          <MessageCircle />
          {chat.unread && (
            <span className="absolute top-1 right-1 size-3.5 rounded-full border-2 border-paper bg-accent" />
          )}
        </Button>
      )}
      <GameMenu onOpen={onOpen} />
    </header>
  );
}

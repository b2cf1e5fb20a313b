import { ChevronRight, Clapperboard } from "lucide-react";
import Link from "next/link";
import { memo, type ReactElement } from "react";
import { BoardThumbnail } from "@/components/board/board-thumbnail";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Names } from "@/components/game/names";
import { cardStyle } from "@/components/ui/card";
import { LinkProgress } from "@/components/ui/link-progress";
import type { ListedGame } from "@/lib/contracts/game";
import { GameNews } from "./game-news";
import { InvitationAnswer } from "./invitation-answer";

const MOST_TOKENS = 6;

function pathOf({ id, status, startedAt }: ListedGame): string {
  if (!startedAt) return `/games/${id}/lobby`;
  return status === "playing" ? `/games/${id}` : `/games/${id}/replay`;
}

type Props = { game: ListedGame; viewerId: string };

function GameTitle({ game, viewerId }: Props): ReactElement {
  if (game.shelf === "invited" && game.host) {
    return (
      <>
        <bdi>{game.host.name}</bdi> {game.rematchOf ? "wants a rematch" : "invited you"}
      </>
    );
  }
  const everyone = [...game.seats, ...game.invited];
  const me = game.seats.find(({ userId, kind }) => userId === viewerId && kind !== "local");
  const others = everyone.filter((player) => player !== me);
  if (others.length === 0) return <>{game.status === "lobby" ? "Your new game" : "Just you"}</>;
  return <Names of={me ? [{ name: "You" }, ...others] : others} />;
}

export const GameCard = memo(function GameCard({
  game,
  viewerId,
  sketchId,
}: Props & { sketchId: string }): ReactElement {
  const myTurn = game.shelf === "your-turn";
  const Arrow = game.shelf === "over" && game.startedAt ? Clapperboard : ChevronRight;
  return (
    <li
      className={`${cardStyle} pressable relative flex min-w-0 flex-col justify-center gap-3 p-3 ${myTurn ? "border-accent! [--lip:var(--color-accent-deep)]" : ""}`}
    >
      <div className="flex items-center gap-3 sm:gap-4">
        <BoardThumbnail
          board={game.board}
          tokens={game.seats}
          sketchId={sketchId}
          className="size-20 shrink-0 -rotate-2 sm:size-24"
        />
        <div className="min-w-0 grow">
          <h3 className="text-lg leading-tight sm:text-xl">
            <Link href={pathOf(game)} prefetch={false} className="rounded-sm after:absolute after:inset-0">
              <GameTitle game={game} viewerId={viewerId} />
              {Arrow === Clapperboard && <span className="sr-only">: watch the replay</span>}
              <LinkProgress />
            </Link>
          </h3>
          <p className={`mt-0.5 leading-snug ${myTurn ? "font-bold text-accent-ink" : "text-muted"}`}>
            <GameNews game={game} viewerId={viewerId} />
          </p>
          <div className="mt-1.5 flex -space-x-1">
            {game.seats.slice(0, MOST_TOKENS).map(({ id, token, name }) => (
              <TokenIcon key={id} token={token} name={name} className="size-7" />
            ))}
          </div>
        </div>
        <Arrow
          className={`size-8 rounded-full p-1.5 sm:size-10 sm:p-2 ${myTurn ? "bg-accent text-on-accent" : "text-muted"}`}
        />
      </div>
      {game.shelf === "invited" && <InvitationAnswer game={game} />}
    </li>
  );
});

import { Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { BoardThumbnail } from "@/components/board/board-thumbnail";
import { Names } from "@/components/game/names";
import { Winners } from "@/components/game/winners";
import { Name } from "@/components/i18n/tags";
import { Link } from "@/components/ui/link";
import { LinkProgress } from "@/components/ui/link-progress";
import { LocalTime } from "@/components/ui/local-time";
import { panelStyle } from "@/components/ui/panel";
import type { Game, Seat } from "@/lib/contracts/game";
import { resultFor } from "@/lib/games/outcome";
import type { ReplayEntry } from "@/lib/server/replays/replays";
import { StarButton } from "./star-button";

function Headline({ game, mine }: { game: Game; mine: Seat | undefined }): ReactNode {
  const t = useTranslations("replays.entry");
  const winners = game.seats.filter(({ seat }) => resultFor(game.outcome, seat) === "won");
  if (mine && winners.includes(mine)) {
    return (
      <span className="flex items-center gap-1.5 text-good">
        <Trophy className="size-5" />
        {t("youWon")}
      </span>
    );
  }
  if (winners.length > 0) return t.rich("won", { count: winners.length, who: () => <Names of={winners} /> });
  return game.outcome?.kind === "called-off" ? t("noWinner") : <Winners game={game} />;
}

type Props = { entry: ReplayEntry; viewerId: string; sketchId: string };

export function Entry({ entry: { game, boardName, line, starred }, viewerId, sketchId }: Props): ReactElement {
  const t = useTranslations("replays");
  const common = useTranslations("common");
  const mine = game.seats.find(({ userId, kind }) => userId === viewerId && kind !== "local");
  const others = game.seats.filter((seat) => seat !== mine);
  const href = game.lastSeq > 0 ? `/games/${game.id}/replay` : `/games/${game.id}`;
  const id = `game-${game.id}`;
  return (
    <li className={`${panelStyle} relative`}>
      <Link id={id} href={href} className="flex items-start gap-3 rounded-card p-3 hover:bg-ink/5">
        <BoardThumbnail
          board={game.board}
          tokens={game.seats}
          sketchId={sketchId}
          className="size-20 shrink-0 sm:size-24"
        />
        <span className="min-w-0 grow space-y-0.5 leading-snug wrap-anywhere">
          <span className="block pe-8 font-display font-semibold text-lg leading-tight">
            <Headline game={game} mine={mine} />
          </span>
          {line && <span className="block pe-6 font-bold">{t(`story.${line.kind}`, { count: line.value })}</span>}
          <span className="line-clamp-2 text-muted text-sm">
            {game.name && (
              <>
                <Name>{game.name}</Name> ·{" "}
              </>
            )}
            {others.length > 0 ? t.rich("entry.with", { who: () => <Names of={others} /> }) : t("entry.alone")}
          </span>
          <span className="block text-muted text-sm">
            {boardName ? <Name>{boardName}</Name> : common("squares", { count: game.board.size })} ·{" "}
            <LocalTime at={game.endedAt ?? game.createdAt} format="date" className="whitespace-nowrap" />
          </span>
        </span>
        <LinkProgress />
      </Link>
      <StarButton gameId={game.id} starred={starred} describedBy={id} />
    </li>
  );
}

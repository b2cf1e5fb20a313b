import { Clapperboard, Trophy } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { BoardThumbnail } from "@/components/board/board-thumbnail";
import { shareSketches } from "@/components/board/shared-sketches";
import { Names } from "@/components/game/names";
import { Winners } from "@/components/game/winners";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { LocalTime } from "@/components/ui/local-time";
import type { Game } from "@/lib/contracts/game";
import { resultFor } from "@/lib/games/outcome";
import type { GameList } from "@/lib/server/games/list";

function PastGame({ game, viewerId, sketchId }: { game: Game; viewerId: string; sketchId: string }): ReactElement {
  const t = useTranslations("profile.history");
  const mine = game.seats.find(({ userId, kind }) => userId === viewerId && kind !== "local");
  const others = game.seats.filter((seat) => seat !== mine);
  const winners = game.seats.filter(({ seat }) => resultFor(game.outcome, seat) === "won");
  const won = mine !== undefined && winners.includes(mine);
  const href = game.lastSeq > 0 ? `/games/${game.id}/replay` : `/games/${game.id}`;
  return (
    <li>
      <Link href={href} prefetch={false} className="flex items-start gap-3 rounded-control p-2 hover:bg-ink/8">
        <BoardThumbnail board={game.board} tokens={game.seats} sketchId={sketchId} className="size-18 shrink-0" />
        <span className="min-w-0 grow leading-snug">
          <span className="block font-display font-semibold text-lg leading-tight">
            {won ? (
              <span className="flex items-center gap-1.5 text-good">
                <Trophy className="size-5" />
                {t("youWon")}
              </span>
            ) : winners.length > 0 ? (
              t.rich("won", { count: winners.length, who: () => <Names of={winners} /> })
            ) : game.outcome?.kind === "called-off" ? (
              t("noWinner")
            ) : (
              <Winners game={game} />
            )}
          </span>
          <span className="line-clamp-2">
            {others.length > 0 ? t.rich("with", { who: () => <Names of={others} /> }) : t("alone")}
          </span>
          <LocalTime at={game.endedAt ?? game.createdAt} className="block text-muted text-sm" />
        </span>
      </Link>
    </li>
  );
}

type Props = { page: GameList; viewerId: string; newest: boolean };

export function History({ page: { games, next }, viewerId, newest }: Props): ReactElement {
  const t = useTranslations("profile.history");
  const played = games.filter((game) => game.startedAt !== null);
  const empty = played.length === 0 && newest && !next;
  const { sketches, idOf } = shareSketches(played.map((game) => game.board));
  return (
    <Card id="replays" title={t("title")} aria-label={t("title")}>
      {empty && (
        <EmptyState
          icon={<Clapperboard />}
          heading="h3"
          title={t("noneTitle")}
          action={
            <ButtonLink href="/new" variant="accent">
              {t("newGame")}
            </ButtonLink>
          }
        >
          {t("noneHint")}
        </EmptyState>
      )}
      {sketches}
      <ul className="-mx-2 grid grid-cols-1 gap-x-8 empty:hidden md:grid-cols-2">
        {played.map((game) => (
          <PastGame key={game.id} game={game} viewerId={viewerId} sketchId={idOf(game.board)} />
        ))}
      </ul>
      <div className="mt-4 flex justify-center gap-3 empty:hidden">
        {!newest && <ButtonLink href="/profile#replays">{t("newest")}</ButtonLink>}
        {next && (
          <ButtonLink href={`/profile?before=${next}#replays`} prefetch={false}>
            {t("older")}
          </ButtonLink>
        )}
      </div>
    </Card>
  );
}

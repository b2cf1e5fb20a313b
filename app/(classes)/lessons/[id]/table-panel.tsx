import { Crown, MonitorOff, Pause, RotateCw } from "lucide-react";
import { useTranslations } from "next-intl";
import { type CSSProperties, memo, type ReactElement } from "react";
import { BoardThumbnail } from "@/components/board/board-thumbnail";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name } from "@/components/i18n/tags";
import { Link } from "@/components/ui/link";
import { useAction } from "@/components/ui/use-action";
import type { Game } from "@/lib/contracts/game";
import { absenceOf, hasOnlyFreedSeats } from "@/lib/games/absence";
import { resultFor } from "@/lib/games/outcome";
import { policyOf } from "@/lib/games/policy";
import { playAgainAction } from "./actions";

type Props = { game: Game; sketchId?: string; mayPlayAgain: boolean };

function PlayAgain({ gameId, label }: { gameId: string; label: string }): ReactElement {
  const { run, pending, error } = useAction();
  return (
    <button
      type="button"
      aria-label={label}
      title={error ?? label}
      onClick={() => run(() => playAgainAction({ gameId }))}
      className={`relative z-10 -m-[calc(1.375rem-0.55em)] grid size-11 shrink-0 place-items-center rounded-full hover:bg-ink/10 ${error ? "text-danger" : ""}`}
    >
      <RotateCw className={pending ? "motion-safe:animate-spin" : undefined} />
    </button>
  );
}

function Table({ game, sketchId, mayPlayAgain }: Props): ReactElement {
  const t = useTranslations("classes");
  const notes = useTranslations("game.players.note");
  const number = game.lesson?.table ?? 0;
  const seats = game.seats.filter(({ resigned }) => !resigned);
  const absent = seats.filter((seat) => !game.endedAt && absenceOf(policyOf(game.origin), seat));
  return (
    <li
      className="lesson-table"
      data-over={game.endedAt ? "" : undefined}
      style={{ "--lanes": seats.length } as CSSProperties}
    >
      <div>
        {sketchId && <BoardThumbnail board={game.board} tokens={seats} sketchId={sketchId} className="lesson-board" />}
        <div className="flex min-w-0 grow flex-col">
          <div className="flex items-center justify-between gap-1">
            <h2>
              <Link href={`/games/${game.id}`} className="after:absolute after:inset-0">
                {t("table", { number })}
              </Link>
            </h2>
            {game.paused && <Pause role="img" aria-hidden={false} aria-label={t("projector.paused")} />}
            {game.endedAt && mayPlayAgain && <PlayAgain gameId={game.id} label={t("projector.again", { number })} />}
          </div>
          {game.paused && hasOnlyFreedSeats(policyOf(game.origin), seats) && (
            <p className="truncate text-[0.6em] text-muted">{t("lesson.nobody")}</p>
          )}
          <ul className="lesson-lanes">
            {seats.map(({ id, seat, name, token, position }) => (
              <li
                key={id}
                aria-current={game.toMove.includes(seat) || undefined}
                style={
                  {
                    "--share": position / game.board.size,
                    "--paint": `var(--color-token-${token.colour})`,
                  } as CSSProperties
                }
              >
                <TokenIcon token={token} name={name} className="size-[1.3em]" />
                <span className="flex min-w-0 grow">
                  <Name className="truncate">{name}</Name>
                </span>
                {absent.some((other) => other.id === id) && (
                  <MonitorOff role="img" aria-hidden={false} aria-label={notes("away")} className="text-muted" />
                )}
                {resultFor(game.outcome, seat) === "won" && (
                  <Crown
                    role="img"
                    aria-hidden={false}
                    aria-label={t("projector.winner")}
                    className="fill-token-yellow"
                  />
                )}
                <span className="font-display font-semibold tabular-nums">{position}</span>
              </li>
            ))}
          </ul>
        </div>
      </div>
    </li>
  );
}

/** Only the table that a move was made at is drawn again. */
export const TablePanel = memo(Table);

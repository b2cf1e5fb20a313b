"use client";

import { Zap } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useMemo } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { LineChart } from "@/components/charts/line-chart";
import { Name, tags } from "@/components/i18n/tags";
import { useSay } from "@/components/i18n/use-say";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import type { GameFile } from "@/lib/contracts/game-file";
import { outcomeOf, winnersIn } from "@/lib/games/outcome";
import type { GameRecord, PlayedMove, Point, TurningPoint } from "@/lib/odds/timeline";
import { useOdds } from "./use-odds";
import { usePercent } from "./use-percent";

type Props = {
  game: GameFile;
  /** All of the game's moves. */
  moves: readonly PlayedMove[];
  /** The `seq` of the move that the replay is showing. */
  at: number;
  onSeek: (seq: number) => void;
};

/** More lines than this can't be told apart. */
const MOST_LINES = 6;

/** The winners, then whoever came closest. */
function contenders(points: readonly Point[], players: number): number[] {
  const best = (seat: number): number => Math.max(...points.map((point) => point.chances[seat] ?? 0));
  return Array.from({ length: players }, (_, seat) => ({ seat, best: best(seat) }))
    .sort((a, b) => b.best - a.best)
    .slice(0, MOST_LINES)
    .map(({ seat }) => seat);
}

function Turn({ turn: { seat, before, after }, game }: { turn: TurningPoint; game: GameFile }): ReactElement {
  const nameOf = (index: number): string => game.seats[index]?.name ?? "";
  const t = useTranslations("odds.timeline");
  const percent = usePercent();
  const chances = { before: percent(before.chances[seat] ?? 0), after: percent(after.chances[seat] ?? 0) };
  return (
    <span className="min-w-0 text-start">
      {after.resigner !== undefined
        ? t.rich("resigned", { name: nameOf(after.resigner), ...tags })
        : t(after.seq - before.seq > 1 ? "turns" : "turn", { from: before.seq + 1, seq: after.seq })}
      <span className="block font-medium font-sans text-muted text-sm">
        {t.rich("swing", { name: nameOf(seat), ...chances, ...tags })}
      </span>
    </span>
  );
}

/** Everyone's chance to win through a replay. Pressing the chart goes to that move. */
export function ChanceTimeline({ game, moves, at, onSeek }: Props): ReactElement {
  const t = useTranslations("odds.timeline");
  const say = useSay();
  const percent = usePercent();
  const { seats } = game;
  const record = useMemo((): GameRecord => {
    const { board, rules, seats, resignations, arrivals } = game;
    const winners = winnersIn(outcomeOf(game, seats));
    return { setup: { board, rules }, players: seats.length, moves, resignations, arrivals, winners };
  }, [game, moves]);
  const { answer } = useOdds("timeline", record);
  if (!answer) return <Skeleton className="h-60" />;
  if (!answer.ok) return <Notice>{say(answer.error)}</Notice>;

  const { points, turningPoint: turn, estimated } = answer.value;
  const now = points.findLast((point) => point.seq <= at);
  const shown = contenders(points, seats.length).flatMap((seat) => {
    const player = seats[seat];
    return player ? [{ ...player, seat }] : [];
  });
  const lines = shown.toReversed().map(({ seat, token }) => ({
    id: seat,
    colour: token.colour,
    bold: record.winners.includes(seat),
    points: points.map(({ seq, chances }) => ({ x: seq, y: chances[seat] ?? 0 })),
  }));
  return (
    <div className="space-y-2">
      {turn && (
        <Button size="small" className="w-full justify-start!" onClick={() => onSeek(turn.after.seq)}>
          <Zap className="text-accent-ink" />
          <Turn turn={turn} game={game} />
        </Button>
      )}
      <LineChart
        label={t("chart")}
        unit={t("unit")}
        lines={lines}
        cursor={at}
        marker={turn && { x: turn.after.seq, y: turn.after.chances[turn.seat] ?? 0 }}
        onPick={onSeek}
      />
      <ul aria-label={t("now")} className="flex flex-wrap gap-x-4 gap-y-1 font-bold">
        {shown.map(({ seat, name, token }) => (
          <li key={seat} className="flex min-w-0 items-center gap-1.5">
            <TokenIcon token={token} name={name} className="size-6" />
            <Name className="truncate">{name}</Name>{" "}
            <span className="min-w-11 shrink-0 text-muted tabular-nums">{percent(now?.chances[seat] ?? 0)}</span>
          </li>
        ))}
      </ul>
      {seats.length > MOST_LINES && <p className="text-muted text-sm">{t("closest", { count: MOST_LINES })}</p>}
      {estimated && <p className="text-muted text-sm">{t("estimate")}</p>}
    </div>
  );
}

import dynamic from "next/dynamic";
import { type ReactElement, useState } from "react";
import { cardStyle } from "@/components/ui/card";
import { Skeleton } from "@/components/ui/skeleton";
import type { GameFile } from "@/lib/contracts/game-file";
import { ReplayLog } from "./replay-log";
import type { Replay } from "./use-replay";

const ChanceTimeline = dynamic(
  () => import("@/components/odds/chance-timeline").then((module) => module.ChanceTimeline),
  {
    loading: () => <Skeleton className="h-60" />,
  },
);

const views = ["Moves", "Chance to win"] as const;

/** The log, or the chart of chances, which a game without a rival or a move has no use for. */
export function ReplayPanel({ game, replay }: { game: GameFile; replay: Replay }): ReactElement {
  const [view, setView] = useState<(typeof views)[number]>("Moves");
  const at = replay.playback.shownSeq;
  return (
    <section aria-label="The game, move by move" className={`${cardStyle} flex min-h-0 flex-col gap-2 p-2 lg:grow`}>
      {game.seats.length > 1 && replay.last > 0 && (
        <div className="flex shrink-0 gap-1 rounded-control bg-sunk p-1">
          {views.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === view}
              onClick={() => setView(name)}
              className="min-h-11 flex-1 rounded-xl font-display font-semibold text-muted aria-pressed:inset-ring-2 aria-pressed:inset-ring-edge aria-pressed:bg-card aria-pressed:text-ink"
            >
              {name}
            </button>
          ))}
        </div>
      )}
      {view === "Moves" ? (
        <ReplayLog game={game} at={at} onPick={replay.goTo} />
      ) : (
        <div className="min-h-0 overflow-y-auto p-2">
          <ChanceTimeline game={game} moves={game.moves} at={at} onSeek={replay.goTo} />
        </div>
      )}
    </section>
  );
}

import { useTranslations } from "next-intl";
import { type ComponentType, type ReactElement, useState } from "react";
import { onDemand } from "@/components/game/on-demand";
import { panelStyle } from "@/components/ui/panel";
import { Skeleton } from "@/components/ui/skeleton";
import type { GameFile } from "@/lib/contracts/game-file";
import { isForLittleOnes, offersChoices } from "@/lib/engine/traits";
import { ReplayLog } from "./replay-log";
import type { Replay } from "./use-replay";

const ChanceTimeline = onDemand(
  () => import("@/components/odds/chance-timeline").then((module) => module.ChanceTimeline),
  <Skeleton className="h-60" />,
);

const GameReview = onDemand(() =>
  import("@/components/replays/review/game-review").then((module) => module.GameReview),
);

type Props = { game: GameFile; replay: Replay };

/** The story of the game at a glance. One without a rival or a move has none, and little ones aren't rivals. */
export function ReplayChart({ game, replay }: Props): ReactElement | null {
  const t = useTranslations("replay");
  if (game.seats.length === 1 || isForLittleOnes(game.rules) || replay.last === 0) return null;
  return (
    <section aria-label={t("chances")} className={`${panelStyle} p-2.5`}>
      <ChanceTimeline game={game} moves={game.moves} at={replay.playback.shownSeq} onSeek={replay.goTo} />
    </section>
  );
}

/** What each tab of the panel is given. */
export type ViewProps = { game: GameFile; at: number; onPick: Replay["goTo"] };

/** The tabs, named by the messages `replay.views`. */
const views = { moves: ReplayLog, review: GameReview } satisfies Record<string, ComponentType<ViewProps>>;
const names = Object.keys(views) as (keyof typeof views)[];

export function ReplayPanel({ game, replay }: Props): ReactElement {
  const t = useTranslations("replay");
  // While a game runs, a review would be a hint.
  const reviewable = game.endedAt !== null && replay.last > 0;
  const [view, setView] = useState<keyof typeof views>(reviewable && offersChoices(game.rules) ? "review" : "moves");
  const View = views[view];
  return (
    <section aria-label={t("panel")} className={`${panelStyle} flex grow flex-col gap-2 p-2`}>
      {reviewable && (
        <div className="flex shrink-0 gap-1 rounded-control bg-sunk p-1">
          {names.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === view}
              onClick={() => setView(name)}
              className="min-h-11 flex-1 rounded-xl font-display font-semibold text-muted aria-pressed:inset-ring-2 aria-pressed:inset-ring-edge aria-pressed:bg-card aria-pressed:text-ink"
            >
              {t(`views.${name}`)}
            </button>
          ))}
        </div>
      )}
      <View game={game} at={replay.playback.shownSeq} onPick={replay.goTo} />
    </section>
  );
}

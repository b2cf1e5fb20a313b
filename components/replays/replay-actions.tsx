import { Clapperboard, Pause, Sparkles } from "lucide-react";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Skeleton } from "@/components/ui/skeleton";
import type { GameFile } from "@/lib/contracts/game-file";
import type { Replay } from "./use-replay";

const Animation = dynamic(() => import("./animation/animation").then((module) => module.Animation), {
  loading: () => <Skeleton className="h-24" />,
});

/** The two short forms of a game: its highlights, and an animation to keep. */
export function ReplayActions({ game, replay }: { game: GameFile; replay: Replay }): ReactElement {
  const t = useTranslations("replay");
  const [animating, setAnimating] = useState(false);
  return (
    <>
      <div className="mt-1 mb-1.5 flex gap-2 *:flex-auto empty:hidden">
        {replay.moments.length > 1 && (
          <Button size="small" aria-pressed={replay.playingHighlights} onClick={replay.toggleHighlights}>
            {replay.playingHighlights ? <Pause /> : <Sparkles />} {t("highlights")}
          </Button>
        )}
        {game.endedAt && replay.last > 0 && (
          <Button size="small" onClick={() => setAnimating(true)}>
            <Clapperboard /> {t("saveAnimation")}
          </Button>
        )}
      </div>
      <Dialog open={animating} onClose={() => setAnimating(false)} title={t("saveAnimation")}>
        {animating && <Animation game={game} />}
      </Dialog>
    </>
  );
}

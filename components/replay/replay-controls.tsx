import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import type { Replay } from "./use-replay";

/** No button is disabled at either end, since a disabled button loses the keyboard's focus. */
export function ReplayControls({ replay }: { replay: Replay }): ReactElement {
  const { at, last, playing, speed, goTo } = replay;
  const quiet = { variant: "quiet", size: "icon" } as const;
  return (
    <div>
      <div className="flex items-center gap-3">
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={`Move ${at} of ${last}`}
          min={0}
          max={last}
          value={at}
          onChange={(event) => goTo(event.currentTarget.valueAsNumber)}
          className="h-11 min-w-0 grow cursor-pointer accent-accent"
        />
        <span
          aria-hidden
          className="text-right font-bold text-muted tabular-nums"
          style={{ minWidth: `${String(last).length * 2 + 2}ch` }}
        >
          {at} / {last}
        </span>
      </div>
      <div className="flex items-center justify-between">
        <Button {...quiet} aria-label="Go to the start" aria-keyshortcuts="Home" onClick={() => goTo(0)}>
          <ChevronFirst />
        </Button>
        <Button {...quiet} aria-label="Previous move" aria-keyshortcuts="ArrowLeft" onClick={() => goTo(at - 1)}>
          <ChevronLeft />
        </Button>
        <Button
          variant="accent"
          aria-label={playing ? "Pause" : "Play"}
          aria-keyshortcuts="Space"
          onClick={replay.togglePlay}
        >
          {playing ? <Pause fill="currentColor" /> : <Play fill="currentColor" />}
        </Button>
        <Button {...quiet} aria-label="Next move" aria-keyshortcuts="ArrowRight" onClick={replay.stepForward}>
          <ChevronRight />
        </Button>
        <Button {...quiet} aria-label="Go to the end" aria-keyshortcuts="End" onClick={() => goTo(last)}>
          <ChevronLast />
        </Button>
        <Button {...quiet} aria-label={`Speed ${speed}×`} onClick={replay.changeSpeed}>
          {speed}×
        </Button>
      </div>
    </div>
  );
}

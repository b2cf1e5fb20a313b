import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import type { Replay } from "./use-replay";

/** No button is disabled at either end, since a disabled button loses the keyboard's focus. */
export function ReplayControls({ replay }: { replay: Replay }): ReactElement {
  const t = useTranslations("replay.controls");
  const { at, last, playing, speed, goTo } = replay;
  const quiet = { variant: "quiet", size: "icon" } as const;
  return (
    // Time runs the same way in every language, as it does on the chart.
    <div dir="ltr" className="flex flex-wrap gap-x-4">
      <div className="flex grow-3 basis-48 items-center gap-3">
        <input
          type="range"
          aria-label={t("slider")}
          aria-valuetext={t("position", { at, last })}
          min={0}
          max={last}
          value={at}
          onChange={(event) => goTo(event.currentTarget.valueAsNumber)}
          className="h-11 min-w-0 grow cursor-pointer accent-accent"
        />
        <span
          aria-hidden
          className="text-end font-bold text-muted tabular-nums"
          style={{ minWidth: `${String(last).length * 2 + 2}ch` }}
        >
          {at} / {last}
        </span>
      </div>
      <div className="flex grow basis-72 items-center justify-between">
        <Button {...quiet} aria-label={t("start")} aria-keyshortcuts="Home" onClick={() => goTo(0)}>
          <ChevronFirst />
        </Button>
        <Button {...quiet} aria-label={t("previous")} aria-keyshortcuts="ArrowLeft" onClick={() => goTo(at - 1)}>
          <ChevronLeft />
        </Button>
        <Button
          variant="accent"
          aria-label={playing ? t("pause") : t("play")}
          aria-keyshortcuts="Space"
          onClick={replay.togglePlay}
        >
          {playing ? <Pause fill="currentColor" /> : <Play fill="currentColor" />}
        </Button>
        <Button {...quiet} aria-label={t("next")} aria-keyshortcuts="ArrowRight" onClick={replay.stepForward}>
          <ChevronRight />
        </Button>
        <Button {...quiet} aria-label={t("end")} aria-keyshortcuts="End" onClick={() => goTo(last)}>
          <ChevronLast />
        </Button>
        <Button {...quiet} aria-label={t("speed", { speed })} onClick={replay.changeSpeed}>
          {speed}×
        </Button>
      </div>
    </div>
  );
}

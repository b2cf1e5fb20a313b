import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Flag, Pause, Play, Triangle, Zap } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import type { Replay } from "./use-replay";

const momentLooks = {
  ladder: { Icon: Triangle, paint: "text-good" },
  snake: { Icon: Triangle, paint: "rotate-180 text-danger" },
  bump: { Icon: Zap, paint: "text-danger" },
  finish: { Icon: Flag, paint: "text-ink" },
  end: { Icon: Flag, paint: "text-muted" },
};

/** Above the slider's track, which is half a thumb shorter at each end. "Highlights" reaches them without a pointer. */
function MomentMarks({ replay: { moments, last } }: { replay: Replay }): ReactElement {
  return (
    <div aria-hidden className="pointer-events-none absolute inset-x-2 top-0">
      {moments.map(({ seq, kind }) => {
        const { Icon, paint } = momentLooks[kind];
        return (
          <Icon
            key={seq}
            data-moment={seq}
            className={`absolute size-3 -translate-x-1/2 fill-current ${paint}`}
            style={{ insetInlineStart: `${(100 * seq) / last}%` }}
          />
        );
      })}
    </div>
  );
}

/** No button is disabled at either end, since a disabled button loses the keyboard's focus. */
export function ReplayControls({ replay }: { replay: Replay }): ReactElement {
  const t = useTranslations("replay.controls");
  const { at, last, playing, speed, goTo } = replay;
  const quiet = { variant: "quiet", size: "icon" } as const;
  return (
    // Time runs the same way in every language, as it does on the chart.
    <div dir="ltr" className="flex flex-wrap gap-x-4">
      <div className="flex grow-3 basis-48 items-center gap-3">
        <div className="relative flex min-w-0 grow">
          <MomentMarks replay={replay} />
          <input
            type="range"
            aria-label={t("slider")}
            aria-valuetext={t("position", { at, last })}
            min={0}
            max={last}
            autoComplete="off"
            value={at}
            onChange={(event) => goTo(event.currentTarget.valueAsNumber)}
            className="h-11 min-w-0 grow cursor-pointer accent-accent"
          />
        </div>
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

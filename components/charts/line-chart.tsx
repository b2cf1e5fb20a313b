import { Zap } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { PointerEvent, ReactElement } from "react";
import type { TokenColour } from "@/lib/contracts/tokens";

/** `y` is a share, from 0 to 1. */
type Dot = { x: number; y: number };

export type Line = { id: number; colour: TokenColour; bold: boolean; points: readonly Dot[] };

type Props = {
  label: string;
  /** What `x` counts. */
  unit: string;
  /** Later lines are drawn on top. */
  lines: readonly Line[];
  cursor: number;
  marker: Dot | null;
  onPick: (x: number) => void;
};

/** The drawing stretches to its box while strokes and text keep their size, so it reads at any width. */
export function LineChart({ label, unit, lines, cursor, marker, onPick }: Props): ReactElement {
  const t = useTranslations("common.chart");
  const format = useFormatter();
  const width = Math.max(1, lines[0]?.points.at(-1)?.x ?? 1);
  const across = (x: number): string => `${(x / width) * 100}%`;

  function pick({ currentTarget, clientX }: PointerEvent): void {
    const box = currentTarget.getBoundingClientRect();
    onPick(Math.round(Math.max(0, Math.min(1, (clientX - box.left) / box.width)) * width));
  }

  return (
    <div
      dir="ltr"
      role="img"
      aria-label={label}
      className="grid select-none grid-cols-[auto_1fr] gap-x-2 pt-3 pr-3 text-muted text-xs"
    >
      <div className="-my-2 flex flex-col justify-between text-right font-bold">
        {[1, 0.5, 0].map((share) => (
          <span key={share}>{format.number(share, { style: "percent" })}</span>
        ))}
      </div>
      <div
        className="relative h-40 cursor-pointer touch-pan-y border-line border-y-2 short:h-28"
        onPointerUp={pick}
        onPointerMove={(event) => event.buttons === 1 && event.pointerType === "mouse" && pick(event)}
      >
        <div className="absolute inset-x-0 top-1/2 border-line border-t-2 border-dashed" />
        <svg
          aria-hidden="true"
          viewBox={`0 0 ${width} 100`}
          preserveAspectRatio="none"
          className="absolute inset-0 size-full overflow-visible fill-none [&_*]:[vector-effect:non-scaling-stroke]"
          strokeLinejoin="round"
          strokeLinecap="round"
        >
          {lines.map(({ id, colour, bold, points }) => {
            const path = points.map(({ x, y }) => `${x},${(100 - y * 100).toFixed(1)}`).join(" ");
            return (
              <g key={id}>
                <polyline points={path} className="stroke-ink/45" strokeWidth={bold ? 5 : 3} />
                <polyline points={path} stroke={`var(--color-token-${colour})`} strokeWidth={bold ? 3.5 : 2} />
              </g>
            );
          })}
        </svg>
        <div className="absolute inset-y-0 -ml-px w-0.5 bg-ink" style={{ left: across(cursor) }} />
        {marker && (
          <Zap
            className="absolute size-6 -translate-1/2 rounded-full bg-accent p-1 text-on-accent ring-2 ring-card"
            style={{ left: across(marker.x), top: `${100 - marker.y * 100}%` }}
          />
        )}
      </div>
      <div className="col-start-2 mt-1 flex justify-between font-bold">
        <bdi>{t("start")}</bdi>
        <bdi>{t("end", { unit, count: width })}</bdi>
      </div>
    </div>
  );
}

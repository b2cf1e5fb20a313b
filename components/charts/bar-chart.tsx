import { type ReactElement, useState } from "react";

/** `caption` is shown while the bar is pointed at. `strong` bars stand out from the rest. */
export type ChartBar = { id: number; value: number; strong: boolean; caption: string };

/** `top` is the value of a full bar, if not the tallest one's. */
type Props = {
  top?: number;
  label: string;
  bars: readonly ChartBar[];
  caption: string;
  ends: readonly [string, string];
};

export function BarChart({ label, bars, caption, ends, top }: Props): ReactElement {
  const [pointed, setPointed] = useState<number | null>(null);
  const tallest = top ?? Math.max(...bars.map((bar) => bar.value));
  return (
    <figure className="select-none">
      <div
        dir="ltr"
        role="img"
        aria-label={label}
        className="flex h-24 gap-px border-edge border-b-2"
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(null)}
      >
        {bars.map(({ id, value, strong }) => (
          <div key={id} className="flex flex-1 items-end" onPointerEnter={() => setPointed(id)}>
            <div
              className={`w-full rounded-t-sm ${id === pointed ? "bg-ink" : strong ? "bg-accent" : "bg-edge"}`}
              style={{ height: `${(value / tallest) * 100}%` }}
            />
          </div>
        ))}
      </div>
      <p aria-hidden dir="ltr" className="mt-0.5 flex justify-between font-bold text-muted text-xs">
        <bdi>{ends[0]}</bdi>
        <bdi>{ends[1]}</bdi>
      </p>
      <figcaption className="mt-1 text-center font-bold">
        {bars.find((bar) => bar.id === pointed)?.caption ?? caption}
      </figcaption>
    </figure>
  );
}

import type { ReactElement } from "react";

/** Each share runs from 0 to 1. Null leaves its place empty, so that the charts of a list line up. */
type Props = { label: string; shares: readonly (number | null)[] };

const STEP = 10;

/** A chart small enough for each row of a list. It is two paths, however many bars it has. */
export function SparkBars({ label, shares }: Props): ReactElement {
  const bars = (heightOf: (share: number) => number): string =>
    shares
      .map((share, at) => (share === null ? "" : `M${at * STEP + 1} 100h${STEP - 2}v${-heightOf(share)}h${2 - STEP}z`))
      .join("");
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${shares.length * STEP} 100`}
      preserveAspectRatio="none"
      className="h-7 max-w-[35%] shrink-0"
      style={{ width: `${shares.length * 0.75}rem` }}
    >
      <path d={bars(() => 100)} className="fill-line" />
      <path d={bars((share) => Math.round(share * 100))} className="fill-good" />
    </svg>
  );
}

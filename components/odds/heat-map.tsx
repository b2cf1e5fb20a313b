import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { CELL, cornerOf, layoutOf } from "@/components/board/geometry";

/** From pale to dark, so that it reads without colour too. */
const SHADES = ["#fffdf2", "#fff0b3", "#ffdb85", "#ffbd61", "#fc9a4b", "#f2733f", "#dd4a3a", "#b82a3f"];

/** An underlay for `BoardView`: the darker a square, the more often a token stands on it. */
export function HeatMap({ visits }: { visits: readonly number[] }): ReactElement {
  const layout = layoutOf(visits.length - 1);
  const squares = visits.slice(1, -1);
  // Tokens wait for an exact roll near the finish, and those few squares would wash out all the others.
  const hot = squares.toSorted((a, b) => a - b)[Math.floor((squares.length - 1) * 0.97)] || 1;
  const paths = SHADES.map(() => "");
  squares.forEach((count, index) => {
    const { x, y } = cornerOf(layout, index + 1);
    paths[Math.ceil(Math.min(1, count / hot) * (SHADES.length - 1))] += `M${x} ${y}h${CELL}v${CELL}h-${CELL}z`;
  });
  return (
    <g data-heat-map stroke="#fff" strokeWidth={3}>
      {SHADES.map((shade, index) => (
        <path key={shade} d={paths[index]} fill={shade} />
      ))}
    </g>
  );
}

export function HeatLegend(): ReactElement {
  const t = useTranslations("odds.heat");
  return (
    <span className="flex items-center gap-2">
      {t("never")}
      <span aria-hidden className="flex h-3 grow overflow-hidden rounded-full border border-edge">
        {SHADES.map((shade) => (
          <span key={shade} className="grow" style={{ background: shade }} />
        ))}
      </span>
      {t("often")}
    </span>
  );
}

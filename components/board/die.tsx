import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import "./die.css";

// The places of the pips on a grid of three by three, counted in reading order.
const pips = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Face({ value, numeral }: { value: number; numeral: boolean }): ReactElement {
  if (numeral) {
    return (
      <text x={50} y={66} fontSize={54} fontWeight={700} textAnchor="middle">
        {value}
      </text>
    );
  }
  const places = pips[value - 1] ?? [];
  return (
    <g fill={value === 1 ? "#d92b35" : undefined}>
      {places.map((place) => (
        <circle
          key={place}
          cx={28 + (place % 3) * 22}
          cy={25 + Math.floor(place / 3) * 22}
          r={value === 1 ? 13 : 8.5}
        />
      ))}
    </g>
  );
}

type Props = {
  /** Null before the first roll. */
  value: number | null;
  faces?: number;
  tumbling?: boolean;
  className?: string;
};

export function Die({ value, faces = 6, tumbling = false, className = "size-14" }: Props): ReactElement {
  const t = useTranslations("board.die");
  const label = tumbling ? t("rolling") : value === null ? t("blank") : t("showing", { value });
  const shown = value ?? Math.min(faces, 5);
  return (
    <svg
      viewBox="0 0 100 100"
      role="img"
      aria-label={label}
      className={`die font-display ${className}`}
      data-tumbling={tumbling}
    >
      <rect x={4} y={8} width={92} height={90} rx={22} fill="#d9c9ab" stroke="#3a2a3c" strokeWidth={3} />
      <rect x={5.5} y={3} width={89} height={86} rx={21} fill="#fffdf5" />
      <rect x={4} y={2} width={92} height={96} rx={22} fill="none" stroke="#3a2a3c" strokeWidth={3} />
      <g fill="#3a2a3c">
        {tumbling ? (
          [5, 2, 6, 3].map((face, index) => (
            <g key={face} className="die-blur" style={{ animationDelay: `${index * -0.11}s` }}>
              <Face value={1 + ((face - 1) % faces)} numeral={false} />
            </g>
          ))
        ) : (
          <g opacity={value === null ? 0.3 : 1}>
            <Face value={shown} numeral={shown > pips.length} />
          </g>
        )}
      </g>
    </svg>
  );
}

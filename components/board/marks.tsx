import type { ReactElement } from "react";
import { CELL, centreOf, type Layout } from "./geometry";

/** A ring round a square: somewhere a token could go, the square in hand, or one with something wrong. */
export type Highlight = { square: number; tone?: keyof typeof colours; label?: string };

const colours = {
  option: "#1f66dd",
  plain: "#d13a10",
  charm: "#8438c9",
  better: "#1b7a40",
  selected: "#3a2a3c",
  problem: "#d92b35",
} as const;

export function Marks({ layout, marks }: { layout: Layout; marks: readonly Highlight[] }): ReactElement {
  const onBoard = marks.filter(({ square }) => square >= 0 && square <= layout.size);
  const ring = { x: -CELL / 2 + 1, y: -CELL / 2 + 1, width: CELL - 2, height: CELL - 2, rx: 12, fill: "none" };
  return (
    <g>
      {[...new Set(onBoard.map(({ square }) => square))].map((square) => {
        const here = onBoard.filter((mark) => mark.square === square);
        const tone = here.at(-1)?.tone ?? "option";
        const label = [...new Set(here.flatMap((mark) => mark.label ?? []))].join(" ");
        const width = 24 + label.length * 18;
        const { x, y } = centreOf(layout, square);
        return (
          <g key={square} transform={`translate(${x} ${y})`} data-mark={tone}>
            <rect {...ring} stroke="#fff" strokeWidth={13} />
            <rect
              {...ring}
              stroke={colours[tone]}
              strokeWidth={7}
              strokeDasharray={tone === "problem" ? "12 13" : undefined}
            />
            {label && (
              <>
                <rect x={48 - width} y={6} width={width} height={42} rx={14} fill={colours[tone]} />
                <text x={48 - width / 2} y={38} fontSize={32} fill="#fff" textAnchor="middle">
                  {label}
                </text>
              </>
            )}
          </g>
        );
      })}
    </g>
  );
}

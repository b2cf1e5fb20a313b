import type { ReactElement } from "react";
import { CELL, cornerOf, type Layout, rowOf } from "../geometry";
import { palette, tileAt, tileColours } from "./palette";

export function squaresOf({ size }: Layout): number[] {
  return Array.from({ length: size }, (_, index) => index + 1);
}

export function tileOf(layout: Layout, square: number): number {
  return tileAt(cornerOf(layout, square).x / CELL, rowOf(layout, square));
}

const MOST_ORNAMENTS = 400;

// A sparkle, a flower, a leaf, a star and a drop: one for each colour, each from its own top point.
const motifs = [
  "q2 11 13 13-11 2-13 13-2-11-13-13 11-2 13-13",
  "a6 6 0 0 1 6 7 6 6 0 0 1 4 11 6 6 0 0 1-10 6 6 6 0 0 1-10-6 6 6 0 0 1 4-11 6 6 0 0 1 6-7",
  "m11 1q1 23-22 23-1-23 22-23",
  "l4 8 9 1-6 7 1 9-8-4-8 4 1-9-6-7 9-1",
  "q9 11 9 17a9 9 0 0 1-18 0q0-6 9-17",
];

/** One path for each colour. A thick round stroke gives the tiles their corners. */
export function Squares({ layout }: { layout: Layout }): ReactElement {
  const squares = squaresOf(layout);
  const tiles = (chosen: number[], inset: number): string =>
    chosen
      .map((square) => cornerOf(layout, square))
      .map(({ x, y }) => `M${x + inset} ${y + inset}h${CELL - 2 * inset}v${CELL - 2 * inset}H${x + inset}z`)
      .join("");
  const ornaments = squares.map((square) => {
    const { x, y } = cornerOf(layout, square);
    return `M${x + 76} ${y + 63}${motifs[tileOf(layout, square)]}z`;
  });
  const turns = squares
    .filter((square) => square % layout.columns === 0 && square < layout.size)
    .map((square) => cornerOf(layout, square))
    .map(({ x, y }) => `M${x + 68} ${y + 5}l10-10 10 10`);
  return (
    <>
      <path
        className="board-paper"
        d={tiles(squares, 2)}
        fill={palette.paper}
        stroke={palette.paper}
        strokeWidth={12}
      />
      {tileColours.map((colour, tile) => (
        <path
          key={colour}
          className={`board-tile-${tile}`}
          d={tiles(
            squares.filter((square) => tileOf(layout, square) === tile),
            11,
          )}
          fill={colour}
          stroke={colour}
          strokeWidth={18}
        />
      ))}
      {layout.size <= MOST_ORNAMENTS && (
        <path className="board-ornaments" d={ornaments.join("")} fill="#fff" opacity={0.6} />
      )}
      <path
        className="board-turns"
        d={turns.join("")}
        fill="none"
        stroke={palette.frame}
        strokeWidth={5}
        opacity={0.55}
      />
    </>
  );
}

/** Drawn over the jumps, each with a rim in its square's colour, so that a snake never hides one. */
export function SquareNumbers({ layout }: { layout: Layout }): ReactElement {
  const squares = squaresOf(layout).slice(0, -1);
  return (
    <g className="board-numbers" fill={palette.ink} fontSize={layout.columns < 7 ? 25 : 30} strokeWidth={7}>
      {tileColours.map((colour, tile) => (
        <g key={colour} className={`board-rim-${tile}`} stroke={colour}>
          {squares
            .filter((square) => tileOf(layout, square) === tile)
            .map((square) => {
              const { x, y } = cornerOf(layout, square);
              return (
                <text key={square} x={x + 8} y={y + 30}>
                  {square}
                </text>
              );
            })}
        </g>
      ))}
      <text
        x={cornerOf(layout, layout.size).x + 8}
        y={cornerOf(layout, layout.size).y + 30}
        fill={palette.ink}
        stroke={palette.gold}
      >
        {layout.size}
      </text>
    </g>
  );
}

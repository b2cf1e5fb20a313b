import type { ReactElement } from "react";
import type { Board } from "@/lib/engine/board";
import { sketchedShapes } from "./art/jump-shapes";
import { palette, tileAt, tileColours } from "./art/palette";
import { PlainJump } from "./art/plain-jump";
import { anchorOf, CELL, cornerOf, type Layout, layoutOf, viewBoxOf } from "./geometry";
import type { BoardToken } from "./tokens/token-spots";
import "./board.css";

/** A colour's squares as one dashed line for each row, which is far less markup than a shape for each square. */
function dashesOf({ size, columns, rows }: Layout, tile: number): string {
  return Array.from({ length: rows }, (_, row) => {
    const count = Math.min(columns, size - row * columns);
    const left = row % 2 === 0 ? 0 : columns - count;
    const first = left + ((tile - tileAt(left, row) + tileColours.length) % tileColours.length);
    return first < left + count ? `M${first * CELL} ${(rows - row - 0.5) * CELL}H${(left + count) * CELL}` : "";
  }).join("");
}

type Props = { board: Board; tokens?: readonly Pick<BoardToken, "position" | "token">[]; className?: string };

/** A small, decorative picture of a board for lists. It needs no JavaScript in the browser. */
export function BoardThumbnail({ board, tokens = [], className }: Props): ReactElement {
  const layout = layoutOf(board.size);
  const rim = layout.columns * 5;
  const frame = { x: -rim, y: -rim, width: layout.columns * CELL + 2 * rim, height: layout.rows * CELL + 2 * rim };
  return (
    <svg viewBox={viewBoxOf(frame)} className={className} aria-hidden="true">
      <rect {...frame} rx={rim * 2} className="board-frame" fill={palette.frame} />
      <g strokeWidth={CELL} strokeDasharray={`${CELL} ${CELL * (tileColours.length - 1)}`}>
        {tileColours.map((colour, tile) => (
          <path key={colour} className={`board-rim-${tile}`} d={dashesOf(layout, tile)} stroke={colour} />
        ))}
      </g>
      <rect {...cornerOf(layout, board.size)} width={CELL} height={CELL} fill={palette.gold} />
      <g strokeLinecap="round" strokeLinejoin="round">
        {sketchedShapes(board).map((shape) => (
          <PlainJump key={`${shape.from}-${shape.to}`} shape={shape} weight={Math.max(1, layout.columns / 16)} />
        ))}
      </g>
      {tokens
        .filter(({ position }) => position > 0)
        .map(({ position, token }) => {
          const { x, y } = anchorOf(layout, position);
          const fill = `var(--color-token-${token.colour})`;
          return (
            <circle
              key={token.colour + token.shape}
              cx={x}
              cy={y}
              r={20 + rim * 0.7}
              fill={fill}
              stroke="#fff"
              strokeWidth={rim / 3}
            />
          );
        })}
    </svg>
  );
}

import type { ReactElement } from "react";
import type { Board } from "@/lib/engine/board";
import { CELL, cornerOf, type Layout, layoutOf } from "../geometry";
import { sketchedShapes } from "./jump-shapes";
import { palette, tileAt, tileColours } from "./palette";
import { PlainJump } from "./plain-jump";

/** A colour's squares as one dashed line for each row, which is far less markup than a shape for each square. */
function dashesOf({ size, columns, rows }: Layout, tile: number): string {
  return Array.from({ length: rows }, (_, row) => {
    const count = Math.min(columns, size - row * columns);
    const left = row % 2 === 0 ? 0 : columns - count;
    const first = left + ((tile - tileAt(left, row) + tileColours.length) % tileColours.length);
    return first < left + count ? `M${first * CELL} ${(rows - row - 0.5) * CELL}H${(left + count) * CELL}` : "";
  }).join("");
}

export function sketchFrame({ columns, rows }: Layout): Layout["frame"] {
  const rim = columns * 5;
  return { x: -rim, y: -rim, width: columns * CELL + 2 * rim, height: rows * CELL + 2 * rim };
}

/** A board in a few strokes, for small pictures. */
export function BoardSketch({ board, id }: { board: Board; id?: string }): ReactElement {
  const layout = layoutOf(board.size);
  const frame = sketchFrame(layout);
  return (
    <g id={id} data-palette={board.palette}>
      <rect {...frame} rx={-frame.x * 2} className="board-frame" fill={palette.frame} />
      <g strokeWidth={CELL} strokeDasharray={`${CELL} ${CELL * (tileColours.length - 1)}`}>
        {tileColours.map((colour, tile) => (
          <path key={colour} className={`board-rim-${tile}`} d={dashesOf(layout, tile)} stroke={colour} />
        ))}
      </g>
      <rect {...cornerOf(layout, board.size)} width={CELL} height={CELL} className="board-finish" fill={palette.gold} />
      <g strokeLinecap="round" strokeLinejoin="round">
        {sketchedShapes(board).map((shape) => (
          <PlainJump key={`${shape.from}-${shape.to}`} shape={shape} weight={Math.max(1, layout.columns / 16)} />
        ))}
      </g>
    </g>
  );
}

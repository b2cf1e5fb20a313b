import type { ReactElement } from "react";
import type { Board } from "@/lib/engine/board";
import { BoardSketch, sketchFrame } from "./art/board-sketch";
import { anchorOf, layoutOf, viewBoxOf } from "./geometry";
import type { BoardToken } from "./tokens/token-spots";
import "./board.css";

type Props = {
  board: Board;
  tokens?: readonly Pick<BoardToken, "position" | "token">[];
  /** From `shareSketches`, in a list. */
  sketchId?: string;
  className?: string;
};

/** A small, decorative picture of a board. It needs no JavaScript in the browser. */
export function BoardThumbnail({ board, tokens = [], sketchId, className }: Props): ReactElement {
  const layout = layoutOf(board.size);
  const frame = sketchFrame(layout);
  const rim = -frame.x;
  return (
    <svg viewBox={viewBoxOf(frame)} className={className} aria-hidden="true">
      {sketchId ? <use href={`#${sketchId}`} /> : <BoardSketch board={board} />}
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

import type { ReactElement } from "react";
import { centreOf, type Layout } from "./geometry";

/** A few words by a square. They are HTML, so that they keep their size however small the squares are. */
export function SquareTip({ layout, square, text }: { layout: Layout; square: number; text: string }): ReactElement {
  const { frame } = layout;
  const { x, y } = centreOf(layout, square);
  const below = y < 100;
  const left = ((x - frame.x) / frame.width) * 100;
  const top = ((y + (below ? 56 : -56) - frame.y) / frame.height) * 100;
  // Shifting it by its own share of the width keeps it over its square and inside the board at both edges.
  const style = { left: `${left}%`, top: `${top}%`, translate: `${-left}% ${below ? 0 : -100}%` };
  return (
    <span className="board-tip" style={style} aria-hidden="true" dir="auto">
      {text}
    </span>
  );
}

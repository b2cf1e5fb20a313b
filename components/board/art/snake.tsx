import type { ReactElement } from "react";
import type { SnakeShape } from "./arrange";
import { pointOn, rounded } from "./curve";
import { skinAt } from "./skins";
import { type SnakeBody, snakeBody } from "./snake-body";
import { SnakeHead } from "./snake-head";

// The same shapes come back for every page that shows a board.
const bodies = new WeakMap<SnakeShape, SnakeBody>();

export function Snake({ shape }: { shape: SnakeShape }): ReactElement {
  const skin = skinAt(shape.skin);
  const body = bodies.get(shape) ?? snakeBody(shape.line, skin.pattern);
  bodies.set(shape, body);
  const head = pointOn(shape.line, 0);
  const [x, y] = [rounded(head.x), rounded(head.y)];
  return (
    <>
      <g transform="translate(4 6)" fill="#2b1a2e2e">
        <path d={body.outline} />
        <ellipse cx={x + shape.facing * 9} cy={y} rx={32} ry={21} />
      </g>
      <path className="board-skin" d={body.outline} fill={skin.body} />
      <path className="board-skin-marks" d={body.marks} fill={skin.marks} />
      <path d={body.shade} fill={skin.edge} fillOpacity={0.22} />
      <path d={body.shine} fill="#fff" fillOpacity={0.3} />
      <path d={body.outline} fill="none" stroke={skin.edge} strokeWidth={3} />
      <g transform={`translate(${x} ${y}) scale(${shape.facing} 1)`}>
        <SnakeHead skin={skin} />
      </g>
    </>
  );
}

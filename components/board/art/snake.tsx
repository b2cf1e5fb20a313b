import type { ReactElement } from "react";
import { pointOn, rounded } from "./curve";
import type { SnakeShape } from "./jump-shapes";
import { skinAt } from "./skins";
import { snakeBody } from "./snake-body";
import { SnakeHead } from "./snake-head";

export function Snake({ shape }: { shape: SnakeShape }): ReactElement {
  const skin = skinAt(shape.skin);
  const body = snakeBody(shape.line, skin.pattern);
  const head = pointOn(shape.line, 0);
  const [x, y] = [rounded(head.x), rounded(head.y)];
  return (
    <>
      <g transform="translate(4 6)" fill="#2b1a2e" fillOpacity={0.18}>
        <path d={body.outline} />
        <ellipse cx={x + shape.facing * 9} cy={y} rx={32} ry={21} />
      </g>
      <path d={body.outline} fill={skin.body} />
      <path d={body.marks} fill={skin.marks} />
      <path d={body.shade} fill={skin.edge} fillOpacity={0.22} />
      <path d={body.shine} fill="#fff" fillOpacity={0.3} />
      <path d={body.outline} fill="none" stroke={skin.edge} strokeWidth={3} />
      <g transform={`translate(${x} ${y}) scale(${shape.facing} 1)`}>
        <SnakeHead skin={skin} />
      </g>
    </>
  );
}

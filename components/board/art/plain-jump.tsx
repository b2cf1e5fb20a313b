import type { ReactElement } from "react";
import type { JumpShape } from "./arrange";
import { lengthOf, pathThrough, pointOn, sample } from "./curve";
import { ladderParts, wood } from "./ladder";
import { skinAt } from "./skins";

/** A jump in a few strokes, for small pictures and for boards with hundreds of jumps. */
export function PlainJump({ shape, weight = 1 }: { shape: JumpShape; weight?: number }): ReactElement {
  const length = lengthOf(shape.line);
  if (shape.kind === "ladder") {
    const { rails, rungs } = ladderParts(shape, Math.max(45, length / 14));
    return <path d={rails + rungs} fill="none" stroke={wood.plain} strokeWidth={12 * weight} />;
  }
  const points = sample(Math.min(shape.line.length - 1, Math.ceil(length / 28)), (t) => pointOn(shape.line, t)).map(
    ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }),
  );
  const { x, y } = pointOn(points, 0);
  return (
    <g className="board-plain-snake" fill="none" stroke={skinAt(shape.skin).body}>
      <path d={pathThrough(points)} strokeWidth={17 * weight} />
      <path d={pathThrough(points.slice(0, Math.ceil(points.length * 0.75)))} strokeWidth={29 * weight} />
      <path d={`M${x} ${y}h${shape.facing * 22}`} strokeWidth={48 * weight} />
      <path d={`M${x} ${y - 14}h0m${shape.facing * 20} 0h0`} stroke="#fff" strokeWidth={19} />
      <path d={`M${x} ${y - 13}h0m${shape.facing * 20} 0h0`} stroke="#2b1a2e" strokeWidth={9} />
    </g>
  );
}

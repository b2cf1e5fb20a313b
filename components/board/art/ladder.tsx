import type { ReactElement } from "react";
import type { LadderShape } from "./arrange";
import { lengthOf, pathThrough, pointOn, sample } from "./curve";

const HALF_WIDTH = 18;
const RUNG_GAP = 30;

export const wood = { edge: "#6b3a14", rail: "#d9953f", rung: "#eab566", shine: "#f9dba0", plain: "#b9752b" } as const;

export function ladderParts({ line }: LadderShape, gap = RUNG_GAP): { rails: string; rungs: string; nails: string } {
  const length = lengthOf(line);
  const across = (t: number): string[] =>
    [-HALF_WIDTH, HALF_WIDTH].map((side) => pathThrough([pointOn(line, t, side)]));
  const places = sample(Math.round((length - 28) / gap), (t) => (14 + t * (length - 28)) / length);
  return {
    rails: [-HALF_WIDTH, HALF_WIDTH]
      .map((side) => pathThrough([pointOn(line, 0, side), pointOn(line, 1, side)]))
      .join(""),
    rungs: places.map((t) => pathThrough([pointOn(line, t, -HALF_WIDTH), pointOn(line, t, HALF_WIDTH)])).join(""),
    nails: `${places.flatMap(across).join("h0")}h0`,
  };
}

export function Ladder({ shape }: { shape: LadderShape }): ReactElement {
  const { rails, rungs, nails } = ladderParts(shape);
  return (
    <g fill="none">
      <g transform="translate(5 7)" stroke="#2b1a2e17">
        <path d={rails + rungs} strokeWidth={14} />
        <path d={rails + rungs} strokeWidth={8} />
      </g>
      <path d={rungs} stroke={wood.edge} strokeWidth={10.5} />
      <path className="board-wood" d={rungs} stroke={wood.rung} strokeWidth={6} />
      <path d={rails} stroke={wood.edge} strokeWidth={13} />
      <path className="board-wood" d={rails} stroke={wood.rail} strokeWidth={8} />
      <path
        d={rails}
        stroke={wood.shine}
        strokeWidth={2}
        strokeDasharray="46 9 14 12"
        transform="translate(-1.4 -1.4)"
      />
      <path d={nails} stroke={wood.edge} strokeWidth={3.2} />
    </g>
  );
}

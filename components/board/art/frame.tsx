import type { ReactElement } from "react";
import { cornerOf, type Layout } from "../geometry";
import { palette } from "./palette";

export function Frame({ layout: { frame, start } }: { layout: Layout }): ReactElement {
  const rim = -frame.x;
  const inset = rim * 0.4;
  return (
    <>
      <rect {...frame} rx={rim + 12} className="board-frame-edge" fill={palette.frameEdge} />
      <rect {...frame} height={frame.height - rim / 4} rx={rim + 12} className="board-frame" fill={palette.frame} />
      <rect
        x={frame.x + inset}
        y={frame.y + inset}
        width={frame.width - 2 * inset}
        height={frame.height - 2 * inset - rim / 6}
        rx={rim + 12 - inset}
        className="board-studs"
        fill="none"
        stroke={palette.gold}
        strokeWidth={rim / 5}
        strokeDasharray={`0 ${rim * 0.6}`}
      />
      <rect {...start} rx={start.height / 2} className="board-frame-edge" fill={palette.frameEdge} />
    </>
  );
}

/** The last square: gold, with rays and a cup. */
export function Finish({ layout }: { layout: Layout }): ReactElement {
  const { x, y } = cornerOf(layout, layout.size);
  return (
    <g className="board-finish" transform={`translate(${x} ${y})`}>
      <rect x={2} y={2} width={96} height={96} rx={9} fill={palette.gold} />
      <path d="M56 62 2 40v22zL20 2h24zL68 2h22zL98 30v22zL98 74v16zL70 98H48zL26 98H11L2 86z" fill="#ffe58f" />
    </g>
  );
}

/** Drawn over the jumps, since ladders often end here. */
export function Cup({ layout }: { layout: Layout }): ReactElement {
  const { x, y } = cornerOf(layout, layout.size);
  return (
    <g transform={`translate(${x + 56} ${y + 62})`} stroke="#8a4a08" strokeWidth={3}>
      <path d="M-17-17h-10c0 13 6 18 14 19M17-17h10c0 13-6 18-14 19" fill="none" strokeWidth={4} />
      <path d="M-18-24h36c0 20-4 30-13 34v9H-5v-9c-9-4-13-14-13-34z" fill="#ffa91f" />
      <rect x={-15} y={19} width={30} height={10} rx={3} fill="#d8432f" />
      <path d="m0-18 3 6 7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z" fill="#fff" stroke="none" />
    </g>
  );
}

import type { ReactElement } from "react";
import type { Skin } from "./skins";

const INK = "#2b1a2e";

function Eye({ x, y, skin }: { x: number; y: number; skin: Skin }): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`}>
      <ellipse rx={9.5} ry={11} fill="#fff" strokeWidth={2.4} />
      <circle cx={2.4} cy={1.8} r={5.2} fill={INK} stroke="none" />
      <circle cx={4} cy={-0.2} r={1.8} fill="#fff" stroke="none" />
      {skin.mood === "sly" && <path d="M-9.4-2a9.5 11 0 0 1 18.8 1z" fill={skin.body} strokeWidth={2.4} />}
    </g>
  );
}

/** Faces right, with the neck's end at the origin. It reaches from -24 to 62 across, and from -31 to 27 down. */
export function SnakeHead({ skin }: { skin: Skin }): ReactElement {
  return (
    <g stroke={skin.edge} strokeWidth={3}>
      <path className="board-tongue" d="M34 12q9 8 18 4l8-6m-8 6 9 3" fill="none" stroke="#e0234e" strokeWidth={4} />
      <path
        className="board-skin"
        d="M-22 1c0-14 10-21 23-21 12 0 18 5 27 7 10 2 16 6 16 14 0 13-18 21-40 21-16 0-26-8-26-21z"
        fill={skin.body}
      />
      <path d="M-3 9c12 7 31 6 43 1-6 7-20 10.5-36 10.5-9 0-12-7-7-11.5z" fill="#fff4d0" stroke="none" opacity={0.75} />
      <circle cx={-10} cy={3} r={5.5} fill="#ff7f96" stroke="none" opacity={0.7} />
      {skin.mood === "hungry" ? (
        <>
          <path d="M-2 5c12 5 28 5 42 2-6 9-16 11-24 11S1 13-2 5z" fill="#6d1230" strokeWidth={2.4} />
          <path d="m11 9 3.5 7 3.5-6.5m8 0 3 6 3.5-6.5" fill="#fff" stroke="none" />
        </>
      ) : (
        <path d="M-3 6c10 9 30 9 43 3M-6 8l5-5" fill="none" strokeWidth={2.6} />
      )}
      <path d="m31-4 .5 1m6-2 .5 1" />
      <Eye x={17} y={-18} skin={skin} />
      <Eye x={1} y={-17} skin={skin} />
    </g>
  );
}

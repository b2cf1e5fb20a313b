import type { ReactElement } from "react";
import { centreOf, type Layout } from "@/components/board/geometry";
import { isLadder, type Jump } from "@/lib/engine/board";

/** Where a jump would lie if it were put down now. */
export function GhostJump({ layout, jump }: { layout: Layout; jump: Jump }): ReactElement {
  const [from, to] = [centreOf(layout, jump.from), centreOf(layout, jump.to)];
  const path = `M${from.x} ${from.y}L${to.x} ${to.y}`;
  const colour = `var(--color-token-${isLadder(jump) ? "brown" : "green"})`;
  return (
    <g pointerEvents="none">
      <path d={path} stroke="#fff" strokeWidth={26} opacity={0.85} />
      <path d={path} stroke={colour} strokeWidth={14} strokeDasharray="4 26" />
      <circle cx={to.x} cy={to.y} r={18} fill={colour} stroke="#fff" strokeWidth={6} />
    </g>
  );
}

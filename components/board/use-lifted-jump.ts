import { type DOMAttributes, type MouseEvent, useEffect, useState } from "react";
import type { Board } from "@/lib/engine/board";
import type { JumpShape } from "./art/arrange";
import { distance, evenlySpaced } from "./art/curve";
import { shapesOf } from "./art/jump-shapes";
import { type Layout, type Point, pointAtPointer, squareAt } from "./geometry";

const REACH = 30;
const arrowSteps: Record<string, number> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/** The jump that starts on the square under the point, or else the topmost one that passes by. */
function jumpAt(board: Board, layout: Layout, point: Point): JumpShape | undefined {
  const { shapes, plain } = shapesOf(board);
  const square = squareAt(layout, point);
  const passes = ({ kind, line }: JumpShape): boolean =>
    (kind === "snake" ? line : evenlySpaced(line, 20)).some((other) => distance(point, other) < REACH);
  return shapes.find(({ from }) => from === square) ?? (plain ? undefined : shapes.findLast(passes));
}

export type LiftedJump = {
  lifted: JumpShape | undefined;
  /** Whether the keyboard chose it, in which case it may be out of view. */
  byKey: boolean;
  pointerHandlers: DOMAttributes<SVGSVGElement>;
  keyHandlers: DOMAttributes<HTMLElement>;
};

/** The board is one tab stop, and the arrow keys go through its jumps in order. */
export function useLiftedJump(board: Board, layout: Layout, moving: boolean): LiftedJump {
  const [chosen, setChosen] = useState<{ from: number; byKey: boolean } | null>(null);
  // A finger never leaves as a mouse does, so a tapped jump is put down when a token sets off.
  useEffect(() => {
    if (moving) setChosen((current) => (current?.byKey ? current : null));
  }, [moving]);
  const point = (event: MouseEvent<SVGSVGElement>): void => {
    const from = jumpAt(board, layout, pointAtPointer(event))?.from;
    if (from !== chosen?.from) setChosen(from === undefined ? null : { from, byKey: false });
  };
  return {
    lifted: chosen ? shapesOf(board).shapes.find(({ from }) => from === chosen.from) : undefined,
    byKey: chosen?.byKey ?? false,
    pointerHandlers: {
      onClick: point,
      onPointerMove: (event) => event.pointerType === "mouse" && point(event),
      onPointerLeave: (event) => event.pointerType === "mouse" && setChosen(null),
    },
    keyHandlers: {
      onBlur: () => setChosen(null),
      onKeyDown: (event) => {
        if (event.key === "Escape") setChosen(null);
        const step = arrowSteps[event.key];
        if (!step || event.altKey || event.metaKey || board.jumps.length === 0) return;
        event.preventDefault();
        const starts = board.jumps.map(({ from }) => from).sort((a, b) => (a - b) * step);
        const from = starts.find((start) => chosen && (start - chosen.from) * step > 0) ?? starts[0];
        if (from) setChosen({ from, byKey: true });
      },
    },
  };
}

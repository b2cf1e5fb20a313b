import { useState } from "react";
import { describeJump } from "@/components/board/words/describe-board";
import { type Grip, gripAt, jumpAfter, withJump, withoutJump } from "@/lib/boards/draft";
import type { Board } from "@/lib/engine/board";

/** What a person can do to a board, whether by pointer or by key. */
export type Hand = {
  grip: Grip | null;
  /** What just happened, or what to do next. */
  status: string;
  /** Picks up what is on a square, or puts down what is held. */
  press: (square: number) => void;
  drag: (from: number, to: number) => void;
  remove: (index: number) => void;
  letGo: () => void;
};

const INVITATION = "Drag or tap from one square to another. Up makes a ladder, and down a snake.";

function holding(board: Board, { index, end, square }: Grip): string {
  const jump = board.jumps[index ?? -1];
  if (!jump) return `From ${square} to where? Choose a square.`;
  return `${describeJump(jump)}. Choose a square to move its ${end === "from" ? "start" : "end"} to.`;
}

export function useHand(board: Board, onEdit: (board: Board) => void): Hand {
  // Tied to the board that it is about, so that an undo or a new size empties the hand.
  const [state, setState] = useState<{ board: Board; grip?: Grip; deed?: string }>({ board });
  const { grip = null, deed = INVITATION } = state.board === board ? state : {};
  const letGo = (): void => setState({ board });

  function edit(changed: Board, done: string): void {
    onEdit(changed);
    setState({ board: changed, deed: done });
  }

  function putDown(held: Grip, square: number): void {
    const jump = jumpAfter(board, held, square);
    if (square === held.square || jump.from === jump.to) letGo();
    else edit(withJump(board, held.index, jump), `${held.index === null ? "Added" : "Moved"}: ${describeJump(jump)}.`);
  }

  return {
    grip,
    status: grip ? holding(board, grip) : deed,
    press: (square) => (grip ? putDown(grip, square) : setState({ board, grip: gripAt(board, square) })),
    drag: (from, to) => putDown(gripAt(board, from), to),
    remove: (index) => {
      const jump = board.jumps[index];
      if (jump) edit(withoutJump(board, index), `Deleted: ${describeJump(jump)}.`);
    },
    letGo,
  };
}

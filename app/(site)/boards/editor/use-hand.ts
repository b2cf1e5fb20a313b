import { useTranslations } from "next-intl";
import { useState } from "react";
import { useBoardWords } from "@/components/board/words/use-board-words";
import { type Grip, gripAt, jumpAfter, withJump, withoutJump } from "@/lib/boards/drawing";
import type { Board } from "@/lib/engine/board";

/** What a person can do to a board, whether by pointer or by key. */
export type Gestures = {
  grip: Grip | null;
  /** What just happened, or what to do next. */
  status: string;
  /** Picks up what is on a square, or puts down what is held. */
  press: (square: number) => void;
  drag: (from: number, to: number) => void;
  remove: (index: number) => void;
  letGo: () => void;
};

export function useHand(board: Board, onEdit: (board: Board) => void): Gestures {
  const t = useTranslations("boards.editor");
  const { describeJump } = useBoardWords();
  // Tied to the board that it is about, so that an undo or a new size empties the hand.
  const [state, setState] = useState<{ board: Board; grip?: Grip; deed?: string }>({ board });
  const { grip = null, deed = t("invitation") } = state.board === board ? state : {};
  const letGo = (): void => setState({ board });

  function holding({ index, end, square }: Grip): string {
    const jump = board.jumps[index ?? -1];
    return jump ? t(`moving.${end}`, { jump: describeJump(jump) }) : t("whereTo", { square });
  }

  function edit(changed: Board, done: string): void {
    onEdit(changed);
    setState({ board: changed, deed: done });
  }

  function putDown(held: Grip, square: number): void {
    const jump = jumpAfter(board, held, square);
    if (square === held.square || jump.from === jump.to) letGo();
    else
      edit(withJump(board, held.index, jump), t(held.index === null ? "added" : "moved", { jump: describeJump(jump) }));
  }

  return {
    grip,
    status: grip ? holding(grip) : deed,
    press: (square) => (grip ? putDown(grip, square) : setState({ board, grip: gripAt(board, square) })),
    drag: (from, to) => putDown(gripAt(board, from), to),
    remove: (index) => {
      const jump = board.jumps[index];
      if (jump) edit(withoutJump(board, index), t("deleted", { jump: describeJump(jump) }));
    },
    letGo,
  };
}

import { useTranslations } from "next-intl";
import type { Board, Jump } from "@/lib/engine/board";

/** The values of the message `board.summary`. */
function countsOf({ size, jumps }: Board): { size: number; ladders: number; snakes: number } {
  const ladders = jumps.filter(({ from, to }) => to > from).length;
  return { size, ladders, snakes: jumps.length - ladders };
}

export type BoardWords = { describeBoard: (board: Board) => string; describeJump: (jump: Jump) => string };

export function useBoardWords(): BoardWords {
  const t = useTranslations("board");
  return {
    describeBoard: (board) => t("summary", countsOf(board)),
    describeJump: ({ from, to }) => (to > from ? t("ladder", { from, to }) : t("snake", { from, to })),
  };
}

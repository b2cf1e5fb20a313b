import type { ReactElement } from "react";
import { BoardView, type BoardViewProps } from "@/components/board/board-view";
import type { Highlight } from "@/components/board/marks";
import { HeatMap } from "@/components/odds/heat-map";
import type { BoardStudy } from "./use-board-study";

/** More rings than this point at nothing in particular, and slow every key. */
const MOST_RINGS = 40;

/** A board with its problems ringed, over its heat map if that is on. */
export function StudiedBoard({ study, marks = [], ...view }: BoardViewProps & { study: BoardStudy }): ReactElement {
  const { faulty, visits } = study;
  const rings = faulty.filter((square) => square <= view.board.size).slice(0, MOST_RINGS);
  return (
    <BoardView
      {...view}
      marks={[...rings.map((square): Highlight => ({ square, tone: "problem", label: "!" })), ...marks]}
      underlay={visits?.length === view.board.size + 1 && <HeatMap visits={visits} />}
    />
  );
}

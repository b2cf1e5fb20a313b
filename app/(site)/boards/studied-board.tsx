import type { ReactElement } from "react";
import { BoardView, type BoardViewProps } from "@/components/board/board-view";
import type { Mark } from "@/components/board/marks";
import { HeatMap } from "@/components/odds/heat-map";
import type { BoardStudy } from "./use-board-study";

/** A board with its problems ringed, over its heat map if that is on. */
export function StudiedBoard({ study, marks = [], ...view }: BoardViewProps & { study: BoardStudy }): ReactElement {
  // A long dead end is explained by its last few squares.
  const squares = [...study.problems.flatMap(({ square }) => square ?? []), ...study.traps.slice(-12)];
  const problems = squares.map((square): Mark => ({ square, tone: "problem", label: "!" }));
  return (
    <BoardView {...view} marks={[...problems, ...marks]} underlay={study.visits && <HeatMap visits={study.visits} />} />
  );
}

import { memo, type ReactElement } from "react";
import type { Board } from "@/lib/engine/board";
import { BoardSketch } from "./art/board-sketch";
import { contentKey } from "./art/jump-shapes";

const Sketch = memo(BoardSketch);

function keyOf(board: Board): string {
  return contentKey(board) + (board.palette ?? "");
}

export type SharedSketches = { sketches: ReactElement; idOf: (board: Board) => string };

/**
 * Most games in a list are on the same few boards, so each is drawn once and its thumbnails refer to it.
 * Put `sketches` anywhere on the page, and only one set on a page.
 */
export function shareSketches(boards: readonly Board[]): SharedSketches {
  const distinct = new Map(boards.map((board) => [keyOf(board), board]));
  const keys = [...distinct.keys()];
  const idOf = (board: Board): string => `sketch-${keys.indexOf(keyOf(board))}`;
  const sketches = (
    <svg className="absolute size-0" aria-hidden="true">
      <defs>
        {[...distinct.values()].map((board) => (
          <Sketch key={idOf(board)} id={idOf(board)} board={board} />
        ))}
      </defs>
    </svg>
  );
  return { sketches, idOf };
}

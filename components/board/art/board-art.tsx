import type { ReactElement } from "react";
import type { Board } from "@/lib/engine/board";
import { layoutOf } from "../geometry";
import { Cup, Finish, Frame } from "./frame";
import { JumpArt } from "./jump-art";
import { shapesOf } from "./jump-shapes";
import { Squares } from "./squares";

// The printed board, in two layers so that something can be slipped between them. Neither holds any text.

export function BoardGround({ size }: { size: number }): ReactElement {
  const layout = layoutOf(size);
  return (
    <>
      <Frame layout={layout} />
      <Squares layout={layout} />
      <Finish layout={layout} />
    </>
  );
}

export function BoardJumps({ board }: { board: Board }): ReactElement {
  const { shapes, plain } = shapesOf(board);
  return (
    <>
      {shapes.map((shape) => (
        <g key={`${shape.from}-${shape.to}`}>
          <JumpArt shape={shape} plain={plain} />
        </g>
      ))}
      <Cup layout={layoutOf(board.size)} />
    </>
  );
}

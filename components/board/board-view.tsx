"use client";

import { useFormatter, useTranslations } from "next-intl";
import { type CSSProperties, lazy, memo, type ReactElement, type ReactNode, useMemo, useRef } from "react";
import { LazyPart } from "@/components/ui/taken-over";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Board } from "@/lib/engine/board";
import { BoardGround, BoardJumps } from "./art/board-art";
import { JumpArt } from "./art/jump-art";
import { isHeavy, shapesOf } from "./art/jump-shapes";
import { SquareNumbers } from "./art/squares";
import { StartSign } from "./art/start-sign";
import { centreOf, type Layout, layoutOf, viewBoxOf } from "./geometry";
import { type Highlight, Marks } from "./marks";
import type { Motion } from "./motion/plan";
import { TokenLayer } from "./tokens/token-layer";
import type { BoardToken } from "./tokens/token-spots";
import { useLiftedJump } from "./use-lifted-jump";
import { useBoardWords } from "./words/use-board-words";
import "./board.css";

const Ground = memo(BoardGround);
const Jumps = memo(BoardJumps);
const Numbers = memo(SquareNumbers);
const Labels = lazy(() => import("./art/square-labels").then((module) => ({ default: module.SquareLabels })));
const ZoomControls = lazy(() => import("./zoom/zoom-controls").then((module) => ({ default: module.ZoomControls })));

/** Up to this many columns, a board can be read whole on the smallest phone. */
const READABLE_COLUMNS = 11;

/** A few words by a square. They are HTML, so that they keep their size however small the squares are. */
function SquareTip({ layout, square, text }: { layout: Layout; square: number; text: string }): ReactElement {
  const { frame } = layout;
  const { x, y } = centreOf(layout, square);
  const below = y < 100;
  const left = ((x - frame.x) / frame.width) * 100;
  const top = ((y + (below ? 56 : -56) - frame.y) / frame.height) * 100;
  // Shifting it by its own share of the width keeps it over its square and inside the board at both edges.
  const style = { left: `${left}%`, top: `${top}%`, translate: `${-left}% ${below ? 0 : -100}%` };
  return (
    <span className="board-tip" style={style} aria-hidden="true" dir="auto">
      {text}
    </span>
  );
}

export type BoardViewProps = {
  /** Keep it the same object between renders: the drawing is remade when it changes. */
  board: Board;
  tokens?: readonly BoardToken[];
  /** Stood on gold, kept visible in a crowd, and followed on a zoomed board. */
  mySeats?: readonly number[];
  /** From `usePlayback`. */
  motion?: Motion | null;
  marks?: readonly Highlight[];
  /** SVG in the units of `geometry.ts`, between the squares and the jumps. */
  underlay?: ReactNode;
  /** SVG in the same units, above everything. */
  overlay?: ReactNode;
  /** False leaves the pointer and the keyboard alone: jumps don't lift, and the board is no tab stop. */
  interactive?: boolean;
  className?: string;
};

/** Fills the box it is given. In a box with no height of its own, it is as tall as the board needs. */
export function BoardView(props: BoardViewProps): ReactElement {
  const { board, tokens = [], mySeats = [], motion = null, marks = [], interactive = true, className = "" } = props;
  const t = useTranslations("board");
  const format = useFormatter();
  const { describeBoard, describeJump } = useBoardWords();
  const layout = useMemo(() => layoutOf(board.size), [board.size]);
  const hydrated = useHydrated();
  const inFull = hydrated || !isHeavy(board);
  const zoomable = layout.columns > READABLE_COLUMNS;
  const viewport = useRef<HTMLDivElement>(null);
  const { lifted, byKey, pointerHandlers, keyHandlers } = useLiftedJump(board, layout, motion !== null);
  const note = motion?.note && {
    square: motion.note.square,
    text: t(`note.${motion.note.why}`, { needs: format.list(motion.note.needs.map(String), { type: "disjunction" }) }),
  };
  const tip = lifted ? { square: lifted.from, text: describeJump(lifted) } : note;
  const ends: Highlight[] = lifted ? [lifted.from, lifted.to].map((square) => ({ square, tone: "selected" })) : [];
  const ratio = { "--board-ratio": layout.frame.width / layout.frame.height } as CSSProperties;
  const focusable = {
    tabIndex: 0,
    role: "group",
    "aria-label": t("keys"),
  };
  return (
    <div className={`board ${className}`} style={ratio}>
      <div
        ref={viewport}
        className={`board-viewport ${zoomable ? "board-zoomable" : ""}`}
        {...(interactive && { ...focusable, ...keyHandlers })}
      >
        <div className="board-sheet font-display" translate="no">
          <svg
            viewBox={viewBoxOf(layout.frame)}
            role="img"
            data-palette={board.palette}
            aria-label={describeBoard(board)}
            strokeLinecap="round"
            strokeLinejoin="round"
            {...(interactive && pointerHandlers)}
          >
            <Ground size={board.size} />
            <StartSign layout={layout} />
            {props.underlay}
            <g className="board-jumps" opacity={lifted ? 0.4 : 1}>
              {inFull && <Jumps board={board} />}
            </g>
            <Marks layout={layout} marks={ends} />
            {lifted && (
              <g key={lifted.from} className="board-lifted">
                <JumpArt shape={lifted} plain={shapesOf(board).plain} />
              </g>
            )}
            <Marks layout={layout} marks={marks} />
            {hydrated && board.labels && (
              <LazyPart>
                <Labels layout={layout} labels={board.labels} />
              </LazyPart>
            )}
            {inFull && <Numbers layout={layout} />}
            <TokenLayer board={board} tokens={tokens} mySeats={mySeats} motion={motion} />
            {props.overlay}
          </svg>
          {tip && <SquareTip layout={layout} {...tip} />}
        </div>
      </div>
      {interactive && (
        <span className="sr-only" aria-live="polite">
          {lifted && byKey && describeJump(lifted)}
        </span>
      )}
      {zoomable && (
        <LazyPart>
          <ZoomControls
            viewport={viewport}
            layout={layout}
            motion={motion}
            mySeats={mySeats}
            square={
              (byKey ? lifted?.from : undefined) ??
              marks.findLast(({ tone }) => tone === "selected")?.square ??
              (tokens.find(({ seat }) => mySeats.includes(seat)) ?? tokens[0])?.position
            }
          />
        </LazyPart>
      )}
    </div>
  );
}

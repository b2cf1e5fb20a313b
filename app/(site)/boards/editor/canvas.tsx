import { useTranslations } from "next-intl";
import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  useDeferredValue,
  useId,
  useMemo,
  useState,
} from "react";
import { CELL, centreOf, type Layout, layoutOf, squareAt, squareAtPointer } from "@/components/board/geometry";
import type { Highlight } from "@/components/board/marks";
import { useBoardWords } from "@/components/board/words/use-board-words";
import { arrows } from "@/components/board/zoom/gestures";
import { drawable, gripAt, jumpAfter } from "@/lib/boards/drawing";
import { type Board, isLadder, type Jump } from "@/lib/engine/board";
import { StudiedBoard } from "../studied-board";
import type { BoardStudy } from "../use-board-study";
import type { Gestures } from "./use-hand";

/** Where a jump would lie if it were put down now. */
function GhostJump({ layout, jump }: { layout: Layout; jump: Jump }): ReactElement {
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

/** Where a key takes the cursor, or null for a key that doesn't move it. Arrows go as the board is drawn. */
function cursorAfter(layout: Layout, square: number, key: string): number | null {
  if (key === "Home") return 1;
  if (key === "End") return layout.size;
  const arrow = arrows[key];
  if (!arrow) return null;
  const { x, y } = centreOf(layout, square);
  return squareAt(layout, { x: x + arrow.x * CELL, y: y + arrow.y * CELL }) ?? square;
}

type Props = { board: Board; hand: Gestures; study: BoardStudy };

/** The board as something to draw on. */
export function Canvas({ board, hand, study }: Props): ReactElement {
  const t = useTranslations("boards.editor");
  const { describeJump } = useBoardWords();
  // A large board takes a while to draw, and typing shouldn't wait for it.
  const deferred = useDeferredValue(board);
  const drawn = useMemo(() => drawable(deferred), [deferred]);
  const layout = useMemo(() => layoutOf(drawn.size), [drawn.size]);
  const [cursor, setCursor] = useState({ square: 1, byKey: false });
  const [pressed, setPressed] = useState<number | null>(null);
  const helpId = useId();
  const square = Math.min(cursor.square, drawn.size);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = cursorAfter(layout, square, event.key);
    if (event.key === "Enter" || event.key === " ") hand.press(square);
    else if (event.key === "Delete" || event.key === "Backspace")
      hand.remove((hand.grip ?? gripAt(board, square)).index ?? -1);
    else if (event.key === "Escape") hand.letGo();
    else if (next === null) return;
    setCursor({ square: next ?? square, byKey: true });
    event.preventDefault();
  }

  function follow(event: PointerEvent<SVGRectElement>): number | null {
    const under = squareAtPointer(layout, event);
    if (under !== null && (under !== cursor.square || cursor.byKey)) setCursor({ square: under, byKey: false });
    return under;
  }

  function onPointerDown(event: PointerEvent<SVGRectElement>): void {
    // A second finger means a pinch.
    setPressed(event.isPrimary && event.button === 0 ? follow(event) : null);
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onPointerUp(event: PointerEvent<SVGRectElement>): void {
    const under = follow(event);
    setPressed(null);
    if (pressed === null || under === null) return;
    if (under === pressed) hand.press(under);
    // A moving finger means to scroll, and draws with two taps instead.
    else if (event.pointerType !== "touch") hand.drag(pressed, under);
  }

  const held = pressed !== null && pressed !== square ? gripAt(board, pressed) : hand.grip;
  const here = board.jumps.filter(({ from, to }) => from === square || to === square);
  const marks: Highlight[] = [];
  if (held) marks.push({ square: held.square, tone: "option" });
  if (cursor.byKey) marks.push({ square, tone: "selected" });
  return (
    <div
      role="application"
      aria-label={t("label")}
      aria-describedby={helpId}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the arrow keys itself
      tabIndex={0}
      onKeyDown={onKeyDown}
      onFocus={({ currentTarget }) => setCursor({ square, byKey: currentTarget.matches(":focus-visible") })}
      onBlur={() => setCursor({ square, byKey: false })}
      className="group rounded-xl"
    >
      <StudiedBoard
        board={drawn}
        study={study}
        interactive={false}
        marks={marks}
        overlay={
          <>
            {held && held.square !== square && <GhostJump layout={layout} jump={jumpAfter(board, held, square)} />}
            <rect
              data-canvas
              width={layout.columns * CELL}
              height={layout.rows * CELL}
              fill="transparent"
              className={gripAt(board, square).index === null ? "cursor-crosshair" : "cursor-grab"}
              onPointerDown={onPointerDown}
              onPointerMove={follow}
              onPointerUp={onPointerUp}
              onPointerCancel={() => setPressed(null)}
            />
          </>
        }
      />
      <p id={helpId} className="hidden p-2 text-center text-muted text-sm group-focus-visible:block">
        {t("keys")}
      </p>
      <p aria-live="polite" className="sr-only">
        {cursor.byKey && [t("square", { square }), ...here.map(describeJump)].join(". ")}
      </p>
    </div>
  );
}

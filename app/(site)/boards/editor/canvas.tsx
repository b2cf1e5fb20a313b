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
import { CELL, layoutOf, squareAtPointer } from "@/components/board/geometry";
import type { Mark } from "@/components/board/marks";
import { useBoardWords } from "@/components/board/words/use-board-words";
import { drawable, gripAt, jumpAfter } from "@/lib/boards/drawing";
import type { Board } from "@/lib/engine/board";
import { StudiedBoard } from "../studied-board";
import type { BoardStudy } from "../use-board-study";
import { cursorAfter } from "./cursor";
import { GhostJump } from "./ghost-jump";
import type { Hand } from "./use-hand";

type Props = { board: Board; hand: Hand; study: BoardStudy };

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
  const marks: Mark[] = [];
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

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { CELL, cornerOf, layoutOf, squareAtPointer } from "@/components/board/geometry";
import type { Counting } from "@/components/board/motion/use-playback";
import { useSpeech } from "@/lib/client/speech";
import { detailStyle } from "../dock/detail";
import { useScene } from "../scene";
import "./counting.css";

/** Taps a square, and says its number or else a hint. */
function useTap(counting: Counting | null): (square: number) => void {
  const t = useTranslations("children.counting");
  const { speak } = useSpeech();
  return (square) => {
    const next = counting?.steps[counting.done];
    // A small finger often lands twice.
    if (!counting || next === undefined || square === counting.steps[counting.done - 1]) return;
    counting.tap(square);
    speak(square === next ? String(square) : t("hint", { square: next }), { now: true });
  };
}

/** Over the board: takes the taps, outlines the squares counted, and lights the next at first, after a miss or a wait. */
export function CountingBoard(): ReactElement | null {
  const { game, playback } = useScene();
  const { counting } = playback;
  const tap = useTap(counting);
  if (!counting) return null;
  const { steps, done, missed } = counting;
  const layout = layoutOf(game.board.size);
  // Round the outside, clear of the square's number.
  const tile = (square: number, gap = 0): object => {
    const { x, y } = cornerOf(layout, square);
    return { x: x - gap, y: y - gap, width: CELL + 2 * gap, height: CELL + 2 * gap, rx: 12 + gap };
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has a button in the dock
    <g
      className="counting"
      onPointerMove={(event) => event.stopPropagation()}
      onPointerDown={(event) => event.stopPropagation()}
      onClick={(event) => {
        event.stopPropagation();
        const square = squareAtPointer(layout, event);
        if (square !== null) tap(square);
      }}
    >
      <rect {...layout.frame} fill="transparent" />
      {[...new Set(steps.slice(0, done))].map((square) => (
        <rect key={square} {...tile(square)} className="counting-done" />
      ))}
      <rect
        key={`${done} ${missed}`}
        {...tile(steps[done] ?? 1, 5)}
        className="counting-next"
        data-now={missed || done === 0}
      />
    </g>
  );
}

/** In the dock, in place of the headline and the latest move. */
export function CountingWords({ counting }: { counting: Counting }): ReactElement {
  const t = useTranslations("children.counting");
  const tap = useTap(counting);
  const { steps, done, missed } = counting;
  const square = steps[done] ?? 0;
  return (
    <>
      <h2 className="truncate text-nowrap text-lg leading-7 min-[22.5rem]:text-xl lg:text-2xl lg:leading-8">
        {t("headline", { count: steps.length })}
      </h2>
      <div className={`${detailStyle} relative`}>
        <p aria-hidden className="counting-dots">
          {steps.map((_, step) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: after a bounce a square is stepped on twice
            <span key={step} data-done={step < done} />
          ))}
        </p>
        <p role="status" className="text-muted">
          {missed ? t("hint", { square }) : t("next")}
        </p>
        <button
          type="button"
          className="rounded-lg bg-card font-bold not-focus-visible:sr-only focus-visible:absolute focus-visible:inset-0 focus-visible:-outline-offset-3"
          onClick={() => tap(square)}
        >
          {t("step", { square })}
        </button>
      </div>
    </>
  );
}

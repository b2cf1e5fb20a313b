import { Maximize, Minus, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, type RefObject, useEffect, useEffectEvent } from "react";
import { centreOf, type Layout } from "../geometry";
import type { Motion } from "../motion/plan";
import { bringIntoView, fittedSquare, middleOf, toClient, zoomOf, zoomTo } from "./camera";
import { listenForGestures } from "./gestures";

// In pixels: with squares smaller than the first, the board opens zoomed in to the second.
const SMALLEST_READABLE = 26;
const COMFORTABLE = 44;
const STEP = 1.5;

type Props = {
  viewport: RefObject<HTMLElement | null>;
  layout: Layout;
  motion: Motion | null;
  mySeats: readonly number[];
  /** Brought into view whenever it changes. */
  square: number | undefined;
};

export function ZoomControls({ viewport, layout, motion, mySeats, square }: Props): ReactElement {
  const t = useTranslations("zoom");
  const show = (view: HTMLElement): void => bringIntoView(view, toClient(view, layout, centreOf(layout, square ?? 1)));
  const showSquare = useEffectEvent(show);
  const followed = (motion?.legs.find(({ seat }) => mySeats.includes(seat)) ?? motion?.legs[0])?.seat;

  useEffect(() => {
    const view = viewport.current;
    if (!view) return;
    const fitted = fittedSquare(view, layout);
    zoomTo(view, layout, fitted < SMALLEST_READABLE ? COMFORTABLE / fitted : 1);
    showSquare(view);
    const stop = listenForGestures(view, layout);
    return () => {
      stop();
      view.style.removeProperty("--board-zoom");
    };
  }, [viewport, layout]);

  useEffect(() => {
    if (viewport.current && square !== undefined) showSquare(viewport.current);
  }, [viewport, square]);

  useEffect(() => {
    const view = viewport.current;
    if (!view || followed === undefined) return;
    const share = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : 0.2;
    let frame = requestAnimationFrame(function follow() {
      const token = view.querySelector(`[data-seat="${followed}"]`);
      if (token) bringIntoView(view, middleOf(token), share);
      frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  }, [viewport, followed]);

  const zoomBy = (factor: number): void => {
    const view = viewport.current;
    if (!view) return;
    const wasWhole = zoomOf(view) === 1;
    zoomTo(view, layout, zoomOf(view) * factor);
    if (wasWhole) show(view);
  };
  return (
    <>
      <p
        dir="auto"
        className="absolute right-38 bottom-1 left-1 hidden text-muted text-sm leading-tight [.board:has(:focus-visible)>&]:block"
      >
        {t("keys")}
      </p>
      <div className="board-zoom">
        <button type="button" aria-label={t("in")} onClick={() => zoomBy(STEP)}>
          <Plus aria-hidden />
        </button>
        <button type="button" aria-label={t("out")} onClick={() => zoomBy(1 / STEP)}>
          <Minus aria-hidden />
        </button>
        <button type="button" aria-label={t("whole")} onClick={() => zoomBy(0)}>
          <Maximize aria-hidden />
        </button>
      </div>
    </>
  );
}

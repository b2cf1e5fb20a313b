import { between, distance } from "../art/curve";
import type { Layout, Point } from "../geometry";
import { zoomOf, zoomTo } from "./camera";

const KEY_STEP = 80;
export const arrows: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function fingersOf({ touches }: TouchEvent): { middle: Point; spread: number } | null {
  const [a, b] = [...touches].map(({ clientX, clientY }) => ({ x: clientX, y: clientY }));
  return a && b ? { middle: between(a, b, 0.5), spread: distance(a, b) } : null;
}

/** Adds what scrolling lacks: pinching, Ctrl with the wheel, dragging by mouse, and Shift with an arrow. Returns a way to stop. */
export function listenForGestures(viewport: HTMLElement, layout: Layout): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  let spread = 0;

  const pinch = (event: TouchEvent): void => {
    const fingers = fingersOf(event);
    if (!fingers) return;
    if (event.cancelable) event.preventDefault();
    if (event.type === "touchmove")
      zoomTo(viewport, layout, (zoomOf(viewport) * fingers.spread) / spread, fingers.middle);
    spread = fingers.spread;
  };
  const wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const growth = Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100);
    zoomTo(viewport, layout, zoomOf(viewport) * growth, { x: event.clientX, y: event.clientY });
  };
  const drag = (event: PointerEvent): void => {
    // An overlay that has captured the pointer is using the drag for something else.
    const captured = event.target instanceof Element && event.target.hasPointerCapture(event.pointerId);
    if (event.pointerType === "mouse" && event.buttons === 1 && !captured) {
      viewport.scrollBy(-event.movementX, -event.movementY);
    }
  };
  // The arrows alone go through the jumps.
  const pan = (event: KeyboardEvent): void => {
    const arrow = arrows[event.key];
    if (!arrow || !event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    viewport.scrollBy(arrow.x * KEY_STEP, arrow.y * KEY_STEP);
  };

  viewport.parentElement?.addEventListener("keydown", pan, { ...options, capture: true });
  viewport.addEventListener("touchstart", pinch, options);
  viewport.addEventListener("touchmove", pinch, options);
  viewport.addEventListener("wheel", wheel, options);
  viewport.addEventListener("pointermove", drag, options);
  return () => stop.abort();
}

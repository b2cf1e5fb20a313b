import { CELL, type Layout, type Point } from "../geometry";

// The board pans by ordinary scrolling, and zooms by growing inside its viewport. Points here are in client pixels.

const LARGEST_SQUARE = 96;

function sheetOf(viewport: HTMLElement): DOMRect {
  return (viewport.firstElementChild ?? viewport).getBoundingClientRect();
}

export function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export function zoomOf(viewport: HTMLElement): number {
  return Number(viewport.style.getPropertyValue("--board-zoom") || 1);
}

/** The side of a square, in pixels, when the whole board is in view. */
export function fittedSquare(viewport: HTMLElement, { frame }: Layout): number {
  return (CELL * sheetOf(viewport).width) / frame.width / zoomOf(viewport);
}

export function toClient(viewport: HTMLElement, { frame }: Layout, point: Point): Point {
  const sheet = sheetOf(viewport);
  const scale = sheet.width / frame.width;
  return { x: sheet.x + (point.x - frame.x) * scale, y: sheet.y + (point.y - frame.y) * scale };
}

/** Keeps what is under `pivot` where it is. */
export function zoomTo(viewport: HTMLElement, layout: Layout, zoom: number, pivot = middleOf(viewport)): void {
  const before = sheetOf(viewport);
  if (before.width === 0) return;
  const allowed = Math.max(1, Math.min(zoom, LARGEST_SQUARE / fittedSquare(viewport, layout)));
  viewport.style.setProperty("--board-zoom", String(allowed));
  const after = sheetOf(viewport);
  const growth = after.width / before.width;
  viewport.scrollBy(
    after.x + (pivot.x - before.x) * growth - pivot.x,
    after.y + (pivot.y - before.y) * growth - pivot.y,
  );
}

/** Scrolls `share` of the way to having the point in the middle half of the view. */
export function bringIntoView(viewport: HTMLElement, point: Point, share = 1): void {
  const middle = middleOf(viewport);
  const excess = (offset: number, side: number): number => Math.sign(offset) * Math.max(0, Math.abs(offset) - side / 4);
  viewport.scrollBy(
    excess(point.x - middle.x, viewport.clientWidth) * share,
    excess(point.y - middle.y, viewport.clientHeight) * share,
  );
}

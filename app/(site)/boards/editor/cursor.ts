import { CELL, centreOf, type Layout, squareAt } from "@/components/board/geometry";
import { arrows } from "@/components/board/zoom/gestures";

/** Where a key takes the cursor, or null for a key that doesn't move it. Arrows go as the board is drawn. */
export function cursorAfter(layout: Layout, square: number, key: string): number | null {
  if (key === "Home") return 1;
  if (key === "End") return layout.size;
  const arrow = arrows[key];
  if (!arrow) return null;
  const { x, y } = centreOf(layout, square);
  return squareAt(layout, { x: x + arrow.x * CELL, y: y + arrow.y * CELL }) ?? square;
}

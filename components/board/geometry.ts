/** The side of a square in the drawing's own units. The squares' top left corner is the origin. */
export const CELL = 100;

export type Point = { x: number; y: number };
export type Box = Point & { width: number; height: number };

export type Layout = {
  size: number;
  columns: number;
  rows: number;
  /** The whole drawing, frame included. */
  frame: Box;
  /** Where tokens wait before they are on the board: square 0. */
  start: Box;
};

export function layoutOf(size: number): Layout {
  const columns = Math.ceil(Math.sqrt(size));
  const rows = Math.ceil(size / columns);
  const [width, height] = [columns * CELL, rows * CELL];
  const rim = 14 + Math.round(columns * 1.2);
  return {
    size,
    columns,
    rows,
    frame: { x: -rim, y: -rim, width: width + 2 * rim, height: height + 2 * rim + 84 },
    start: { x: 2, y: height + 12, width: columns < 9 ? width - 4 : 496, height: 76 },
  };
}

export function viewBoxOf({ x, y, width, height }: Box): string {
  return `${x} ${y} ${width} ${height}`;
}

/** Counted from 0 at the bottom. Even rows run to the right. */
export function rowOf({ columns }: Layout, square: number): number {
  return Math.floor((square - 1) / columns);
}

/** The top left corner of a square from 1 to `size`. */
export function cornerOf(layout: Layout, square: number): Point {
  const row = rowOf(layout, square);
  const along = (square - 1) % layout.columns;
  return { x: (row % 2 === 0 ? along : layout.columns - 1 - along) * CELL, y: (layout.rows - 1 - row) * CELL };
}

export function centreOf(layout: Layout, square: number): Point {
  const { x, y } = square === 0 ? { x: 0, y: layout.rows * CELL } : cornerOf(layout, square);
  return { x: x + CELL / 2, y: y + CELL / 2 };
}

/** Where things stand on a square: a little off its centre, to keep clear of its number. */
export function anchorOf(layout: Layout, square: number): Point {
  const { x, y } = centreOf(layout, square);
  return square === 0 ? { x, y } : { x: x + 6, y: y + 14 };
}

export function squareAt({ size, columns, rows }: Layout, { x, y }: Point): number | null {
  const column = Math.floor(x / CELL);
  const row = rows - 1 - Math.floor(y / CELL);
  if (column < 0 || column >= columns || row < 0) return null;
  const square = row * columns + (row % 2 === 0 ? column + 1 : columns - column);
  return square <= size ? square : null;
}

export type PointerLike = { clientX: number; clientY: number; currentTarget: SVGGraphicsElement };

/** A pointer event on the board's SVG, or on anything in its overlay, in the drawing's units. */
export function pointAtPointer({ clientX, clientY, currentTarget }: PointerLike): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
  return { x, y };
}

export function squareAtPointer(layout: Layout, event: PointerLike): number | null {
  return squareAt(layout, pointAtPointer(event));
}

// The light theme is written into the drawing, so that it also stands alone as an image. board.css holds the dark one.
export const tileColours = ["#e9dcf8", "#ffd3bd", "#c6ebc4", "#ffeba6", "#c5e5f9"] as const;
export const palette = {
  frame: "#1d6f6a",
  frameEdge: "#124b49",
  paper: "#fffdf5",
  ink: "#3a2a3c",
  gold: "#ffcb3d",
} as const;

/** No square shares its colour with a neighbour, diagonal ones included. */
export function tileAt(column: number, row: number): number {
  return (column + 2 * row) % tileColours.length;
}

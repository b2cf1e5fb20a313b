import type { Board } from "@/lib/engine/board";
import type { TokenLook } from "./tokens";

export const previewSize = { width: 1200, height: 630 } as const;

/** All that the picture of a link shows in a chat app. Equal previews share one picture. */
export type Preview = {
  board: Board;
  /** The tokens on the board. */
  tokens: { token: TokenLook; position: number }[];
  /** The large token beside the board. */
  featured: { token: TokenLook; crowned: boolean };
};

import type { Board } from "@/lib/engine/board";
import { makeBoard, presetBoards, ruleSets } from "@/lib/engine/presets";
import type { Rules } from "@/lib/engine/rules";

/** `id` is what `/boards/ID` and `/new?board=ID` take: a gallery board's name, a saved board's id, or a link token. */
export type NamedBoard = {
  id: string;
  name: string;
  board: Board;
  /** The house rules that it was made for: null for the usual ones, and absent if it suits any. */
  rules?: Partial<Rules> | null;
};

// biome-ignore format: ladders first, then snakes
export const gallery = [
  { id: "classic", board: presetBoards.classic },
  { id: "doubles", board: presetBoards.doubles, rules: ruleSets.find((set) => set.board === "doubles")?.rules },
  {
    id: "quick",
    board: makeBoard(30, {
      5: 16, 7: 29,
      10: 4, 23: 2, 28: 15,
    }),
  },
  {
    id: "gentle",
    board: presetBoards.gentle,
  },
  {
    id: "tea-break",
    board: makeBoard(64, {
      14: 31, 16: 33, 45: 61, 46: 62,
      11: 7, 21: 5, 39: 8, 50: 34, 54: 29, 56: 42,
    }),
  },
  {
    id: "long",
    board: makeBoard(225, {
      11: 21, 19: 69, 46: 77, 47: 110, 49: 71, 55: 68, 96: 126, 100: 127, 103: 140,
      107: 167, 122: 150, 135: 166, 156: 173, 169: 196, 186: 218, 198: 224, 206: 216,
      31: 4, 39: 8, 44: 13, 53: 5, 60: 33, 63: 57, 86: 56, 97: 66,
      147: 61, 158: 130, 162: 138, 184: 155, 200: 171, 209: 181, 214: 179, 220: 189,
    }),
  },
] as const satisfies Omit<NamedBoard, "name">[];

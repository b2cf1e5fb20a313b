import type { Board } from "@/lib/engine/board";
import { makeBoard, presetBoards } from "@/lib/engine/presets";

/** `id` is what `/boards/ID` and `/new?board=ID` take: a gallery board's name, a saved board's id, or a share token. */
export type NamedBoard = { id: string; name: string; board: Board };

export type GalleryBoard = NamedBoard & { blurb: string };

// biome-ignore format: ladders first, then snakes
export const gallery: readonly GalleryBoard[] = [
  { id: "classic", name: "Classic", blurb: "The one from the toy cupboard.", board: presetBoards.classic },
  { id: "doubles", name: "Doubles", blurb: "Made for two dice and a bounce at the end.", board: presetBoards.doubles },
  {
    id: "quick", name: "Quick thirty", blurb: "One more game before bed.",
    board: makeBoard(30, {
      5: 16, 7: 29,
      10: 4, 23: 2, 28: 15,
    }),
  },
  {
    id: "gentle", name: "Gentle garden", blurb: "For small children: two little snakes, and none near the end.",
    board: makeBoard(42, {
      3: 19, 23: 36, 24: 37, 28: 41,
      9: 5, 17: 13,
    }),
  },
  {
    id: "tea-break", name: "Tea break", blurb: "Room for a comeback, in two thirds of the time.",
    board: makeBoard(64, {
      14: 31, 16: 33, 45: 61, 46: 62,
      11: 7, 21: 5, 39: 8, 50: 34, 54: 29, 56: 42,
    }),
  },
  {
    id: "long", name: "Long way up", blurb: "An expedition for a rainy afternoon.",
    board: makeBoard(225, {
      11: 21, 19: 69, 46: 77, 47: 110, 49: 71, 55: 68, 96: 126, 100: 127, 103: 140,
      107: 167, 122: 150, 135: 166, 156: 173, 169: 196, 186: 218, 198: 224, 206: 216,
      31: 4, 39: 8, 44: 13, 53: 5, 60: 33, 63: 57, 86: 56, 97: 66,
      147: 61, 158: 130, 162: 138, 184: 155, 200: 171, 209: 181, 214: 179, 220: 189,
    }),
  },
];

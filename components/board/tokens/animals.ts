import type { AnimalShape } from "@/lib/contracts/tokens";

/** Paths, painted in this order: the player's colour, a deeper shade of it, white, ink, and strokes of ink. */
type Animal = { outline: string; shade: string; light: string; dark: string; lines: string };

/** Clockwise, as every part of an outline has to be: parts that wind both ways leave a hole where they overlap. */
function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0z`;
}

function pair(x: number, y: number, rx: number, ry = rx): string {
  return oval(-x, y, rx, ry) + oval(x, y, rx, ry);
}

const SMILE = "m-6 3q3.5 3.5 6-1q2.5 4.5 6 1";

const mane = Array.from({ length: 10 }, (_, tuft) => {
  const angle = (tuft * Math.PI) / 5;
  return oval(Math.round(21 * Math.sin(angle)), Math.round(21 * Math.cos(angle)), 8.5);
}).join("");

/** Each is known by its outline alone, so that they differ in greyscale and when they are small. */
export const animals: Record<AnimalShape, Animal> = {
  cat: {
    outline: "M-25-4-24-28-8-16Q0-18 8-16L24-28 25-4C33 15 16 26 0 26S-33 15-25-4z",
    shade: "M-21-21-13-14-21-9zM21-21 13-14 21-9zM-3-16h6L0-6z",
    light: pair(11, 1, 6) + pair(5, 14, 7.5, 6.5),
    dark: `${pair(10.5, 1.5, 2.8, 4.2)}M-4 8h8L0 13z`,
    lines: `M0 13${SMILE}M-16 11-26 9M-16 15-24 18M16 11 26 9M16 15 24 18`,
  },
  rabbit: {
    outline: `${oval(0, 11, 21, 17)}M-16 2C-27-18-22-31-15-31S-3-18-3-2zM3-2C3-18 8-31 15-31S27-18 16 2z`,
    shade: "",
    light: `M-11-7C-18-16-18-25-14.5-25S-8-16-11-7zM11-7C18-16 18-25 14.5-25S8-16 11-7z${pair(9, 6, 5)}${oval(0, 19, 10, 7.5)}`,
    dark: pair(8.5, 6.5, 2.9) + oval(0, 14, 3, 2.2),
    lines: `M0 15v2${SMILE}`,
  },
  lion: {
    outline: mane + oval(0, 0, 22),
    shade: "",
    light: oval(0, 2, 18, 17) + pair(13, -12, 5.5),
    dark: `${pair(7.5, -2, 2.9)}M-4.5 3h9L0 9z${pair(13.5, -12.5, 2)}`,
    lines: `M0 9${SMILE}`,
  },
  frog: {
    outline: oval(0, 7, 30, 18) + pair(15, -13, 11.5),
    shade: pair(22, 4, 4, 3),
    light: `${pair(15, -13, 8)}M-17 7Q0 12 17 7C13 24-13 24-17 7z`,
    dark: pair(14, -12.5, 4.2) + pair(3.5, 1, 1.3),
    lines: "M-17 7Q0 12 17 7C13 24-13 24-17 7z",
  },
  elephant: {
    outline: `${pair(19, -8, 12, 17)}${oval(0, -7, 17)}M-7 2H7V16q0 5 5 3l4 6C6 34-7 29-7 16z`,
    shade: pair(22, -8, 6, 11),
    light: `${pair(7.5, -9, 5)}M-13 3-8 6Q-9 13-16 15zM13 3 8 6Q9 13 16 15z`,
    dark: pair(7, -8.5, 2.9),
    lines: "M-3 4h6M-3 10h6M-2 16h5",
  },
  fish: {
    outline: `${oval(7, 1, 23, 19)}M-10 1-29 17Q-24 1-29-15zM-8-11Q-6-29 15-15zM10 17Q0 30-4 15z`,
    shade: "M-1 2Q-12-8-11 3-11 13-1 2zM-26-9-17 1-26 11Q-22 1-26-9z",
    light: `${oval(17, -4, 6.5)}M3-17.5Q11 1 3 19.5L-2 18Q5 1-2-16z`,
    dark: oval(18, -4, 3.4),
    lines: "M16 9q5 4 10-1",
  },
  bear: {
    outline: oval(0, 4, 25, 23) + pair(19, -17, 10),
    shade: pair(20, -18, 5),
    light: pair(10, -3, 5) + oval(0, 13, 12, 10),
    dark: pair(9.5, -2.5, 2.9) + oval(0, 9, 4.5, 3.2),
    lines: `M0 12v2${SMILE}`,
  },
};

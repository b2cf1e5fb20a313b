import { presetBoards } from "@/lib/engine/presets";
import { millisecondsOf, percentile, times } from "./statistics";

export const GAMES = 32;
export const MOVES = 60;

/** The classic jumps with a long run home, so that no game ends before its last move. */
export const BOARD = { ...presetBoards.classic, size: 300 };

/** A started two-player game. `move` makes the move of that index, and resolves when the opponent has been told. */
export type Match = { move: (index: number) => Promise<unknown>; close: () => Promise<unknown> };

export type Lap = { perSecond: number; p50: number; p99: number };

/** All games at once, each as fast as its players hear of each other's moves. Setting them up is not timed. */
export async function race(open: (table: number) => Promise<Match>): Promise<Lap> {
  const matches = await times(GAMES, open);
  const waits: number[] = [];
  const elapsed = await millisecondsOf(() =>
    Promise.all(
      matches.map(async ({ move }) => {
        for (let index = 0; index < MOVES; index++) waits.push(await millisecondsOf(() => move(index)));
      }),
    ),
  );
  await Promise.all(matches.map(({ close }) => close()));
  return { perSecond: (waits.length / elapsed) * 1000, p50: percentile(waits, 0.5), p99: percentile(waits, 0.99) };
}

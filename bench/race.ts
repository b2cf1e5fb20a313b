import { presetBoards } from "@/lib/engine/presets";
import { millisecondsOf, percentile, times } from "./statistics";

/** The classic jumps with a long run home, so that no game ends before its last move. */
export const BOARD = { ...presetBoards.classic, size: 300 };

/** How many games run at once, and how many rolls each player makes. In rounds all of a game's players roll together. */
export type Contest = { games: number; players: number; rolls: number; order: "turns" | "rounds" };

export const contests = {
  two: { games: 32, players: 2, rolls: 30, order: "turns" },
  four: { games: 32, players: 4, rolls: 15, order: "turns" },
  thirty: { games: 2, players: 30, rolls: 10, order: "rounds" },
} satisfies Record<string, Contest>;

/** A started game. `roll` makes a seat's roll number `n`, and resolves when every other player holds the new state. */
export type Match = { roll: (seat: number, n: number) => Promise<unknown>; close: () => Promise<unknown> };

export type Lap = { perSecond: number; p50: number; p99: number };

/** Stops the clock in the same way for both contestants. */
export type FinishLine = {
  /** A player now holds a state in which each seat has made this many rolls. */
  report: (player: number, rolls: number[]) => void;
  heldByAll: (seat: number, n: number) => Promise<void>;
};

export function finishLine(players: number): FinishLine {
  const awaited = new Set<{ seat: number; n: number; lacking: Set<number>; resolve: () => void }>();
  return {
    report: (player, rolls) => {
      for (const roll of awaited) {
        if ((rolls[roll.seat] ?? 0) > roll.n) roll.lacking.delete(player);
        if (roll.lacking.size === 0 && awaited.delete(roll)) roll.resolve();
      }
    },
    heldByAll: (seat, n) =>
      new Promise((resolve) => {
        const lacking = new Set(Array(players).keys());
        lacking.delete(seat);
        awaited.add({ seat, n, lacking, resolve });
      }),
  };
}

/** All games at once, each as fast as its players get each other's moves. Setting them up is not timed. */
export async function race(
  { games, players, rolls, order }: Contest,
  open: (game: number) => Promise<Match>,
): Promise<Lap> {
  const matches = await times(games, open);
  const waits: number[] = [];
  async function play({ roll }: Match): Promise<void> {
    for (let n = 0; n < rolls; n++) {
      const timed = async (seat: number): Promise<number> => waits.push(await millisecondsOf(() => roll(seat, n)));
      if (order === "rounds") await times(players, timed);
      else for (let seat = 0; seat < players; seat++) await timed(seat);
    }
  }
  const elapsed = await millisecondsOf(() => Promise.all(matches.map(play)));
  await Promise.all(matches.map(({ close }) => close()));
  return { perSecond: (waits.length / elapsed) * 1000, p50: percentile(waits, 0.5), p99: percentile(waits, 0.99) };
}

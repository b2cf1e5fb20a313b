import type { Move } from "@/lib/contracts/game";

export type Tally = { rolls: number; climbs: number; slides: number };

export function tallyOf(moves: readonly Pick<Move, "seat" | "events">[], seat: number): Tally {
  const own = moves.filter((move) => move.seat === seat);
  const count = (wanted: string): number =>
    own.flatMap(({ events }) => events).filter(({ type }) => type === wanted).length;
  return { rolls: own.length, climbs: count("climbed"), slides: count("slid") };
}

import type { PlayedMove } from "./plan";

/** Where each seat stands after these moves, read from what was stored rather than from the rules. */
export function positionsAfter(moves: readonly PlayedMove[], seats: number, start: number): number[] {
  const positions = Array.from({ length: seats }, () => start);
  for (const { seat, to, events } of moves) {
    positions[seat] = to;
    for (const event of events) if (event.type === "bumped") positions[event.seat] = event.to;
  }
  return positions;
}

import type { Outcome } from "@/lib/games/outcome";

export type Score = { memberId: string; played: number; wins: number; points: number };

type Finish = { place: number | null; resigned: boolean };

/** Little ones are shown no places, so all of them who stay to the end come first. */
export function placeIn(outcome: Outcome | null, { place, resigned }: Finish): number | null {
  return place !== null && !resigned && outcome && outcome.kind !== "won" ? 1 : place;
}

/** One for playing to the end, and one for each other member who isn't ahead. `members` includes the seat itself. */
export function pointsFor({ place, resigned }: Finish, members: readonly Finish[]): number {
  return resigned || place === null ? 0 : members.filter((other) => (other.place ?? place) >= place).length;
}

function gap(a: Score, b: Score): number {
  return b.points - a.points || b.wins - a.wins;
}

/** By points, then wins. Equal scores share a place, and the next is skipped: 1, 1, 3. */
export function rank(scores: readonly Score[]): (Score & { place: number })[] {
  const sorted = scores.toSorted(gap);
  return sorted.map((score) => ({ ...score, place: sorted.findIndex((other) => gap(other, score) === 0) + 1 }));
}

/** What to ask for as `before`, to get the seasons that precede these. They count from 1, and none is ever deleted. */
export function seasonsBefore(latestFirst: readonly { number: number }[]): number | null {
  const oldest = latestFirst.at(-1)?.number ?? 1;
  return oldest > 1 ? oldest : null;
}

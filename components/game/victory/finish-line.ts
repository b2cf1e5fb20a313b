import type { Seat } from "@/lib/contracts/game";

/** A round in which somebody has reached the last square, and others still have turns to take. */
export type FinishLine = {
  /** The viewer's own seat if that has finished, or else the quickest finisher. */
  finisher: Seat;
  /** Someone who has already finished in fewer turns. */
  beatenBy: Seat | undefined;
  /** Who can still finish in fewer turns, or failing that in as many, and how many turns they have for it. */
  chasers: { seat: Seat; turns: number; aim: "beat" | "match" }[];
};

export function finishLineOf(seats: readonly Seat[], size: number, mySeats: readonly number[]): FinishLine | null {
  const finishers = seats.filter((seat) => seat.position === size && seat.place === null);
  const [quickest] = finishers.sort((a, b) => a.turns - b.turns);
  const finisher = finishers.find(({ seat }) => mySeats.includes(seat)) ?? quickest;
  if (!finisher || !quickest) return null;
  const chasers = seats.flatMap((seat): FinishLine["chasers"] => {
    const toMatch = finisher.turns - seat.turns;
    if (seat.turnsLeft === 0 || toMatch < 1) return [];
    return [toMatch > 1 ? { seat, turns: toMatch - 1, aim: "beat" } : { seat, turns: 1, aim: "match" }];
  });
  return { finisher, beatenBy: quickest.turns < finisher.turns ? quickest : undefined, chasers };
}

import type { Policy } from "./policy";

// A person's seat that nobody can play just now, and what the game does about it. There is one rule for every reason:
// the server rolls for that seat at once and asks it no questions, and a game with nobody left to play it waits.

/**
 * - `away`: its player stepped away, or missed three turns. It ends when they say so, or roll.
 * - `locked-out`: its player's account is suspended. Other players are only told that it is away.
 * - `freed`: no device holds it, and it is kept for its player, as for a pupil whose name was freed.
 * - `gone`: its player was deleted or removed, and is not coming back.
 */
export type Absence = "away" | "locked-out" | "freed" | "gone";

/** What a stored seat and a seat from the API have in common. */
type Held = { kind: string; userId: string | null; away: boolean; lockedOut?: boolean };

/** Null for a seat whose player can act, and for a bot's. */
export function absenceOf({ whenUnplayable }: Policy, { kind, userId, away, lockedOut }: Held): Absence | null {
  if (kind === "bot") return null;
  if (userId === null) return whenUnplayable === "wait" ? "freed" : "gone";
  if (lockedOut) return "locked-out";
  return away ? "away" : null;
}

/** Whether the game can't go on until a device takes one of its seats again. */
export function hasOnlyFreedSeats(policy: Policy, seats: Held[]): boolean {
  return seats.some((seat) => absenceOf(policy, seat) === "freed") && seats.every(({ userId }) => userId === null);
}

/** True for a bot's seat and for every absence. */
export function rollsAtOnce({ userId, away, lockedOut = false }: Held): boolean {
  return userId === null || away || lockedOut;
}

/**
 * Whether the game pauses: nobody can play, and someone who may come back is still racing. Otherwise it plays on, so
 * bots can finish a game whose people are home or gone. `seats` leaves out those who resigned.
 */
export function waitsForReturn<Seat extends Held>(
  policy: Policy,
  seats: Seat[],
  isRacing: (seat: Seat) => boolean,
): boolean {
  const mayReturn = (seat: Seat): boolean => seat.kind !== "bot" && absenceOf(policy, seat) !== "gone";
  return seats.every(rollsAtOnce) && seats.some((seat) => mayReturn(seat) && isRacing(seat));
}

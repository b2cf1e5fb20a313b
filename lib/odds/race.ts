import type { Rules } from "@/lib/engine/rules";
import type { Budget } from "./budget";
import { chanceAt, type Lifetime, survivalAt } from "./lifetime";
import { NEGLIGIBLE } from "./lifetime-recorder";

/** A player who has completed `turns` turns, and needs `life` more. */
export type Racer = { life: Lifetime; turns: number };

/**
 * Each racer's chance of first place, for racers in seat order who don't affect each other. The fewest turns win.
 * Taking turns, a tie goes to the earlier seat; in rounds it is shared, so the chances can add up to more than one.
 */
export function raceChances(racers: readonly Racer[], order: Rules["order"], budget: Budget): number[] {
  const wins = racers.map(() => 0);
  const tailsBegin = Math.max(...racers.map(({ life, turns }) => turns + life.survivals.length));
  const someoneFinishes = -Math.expm1(racers.reduce((sum, { life }) => sum + Math.log1p(-life.hazard), 0));

  for (let t = Math.min(...racers.map(({ turns }) => turns)); t <= tailsBegin; t++) {
    budget.spend(racers.length * 60);
    const stillIn = racers.map(({ life, turns }) => survivalAt(life, t - 1 - turns));
    // From here on each term is the one before times the same factor, so the rest is a geometric series.
    const weight = t === tailsBegin && someoneFinishes > 0 ? 1 / someoneFinishes : 1;
    const laterSeats = [...stillIn, 1];
    for (let seat = racers.length - 1; seat >= 0; seat--) {
      laterSeats[seat] = (stillIn[seat] ?? 0) * (laterSeats[seat + 1] ?? 1);
    }
    if ((laterSeats[0] ?? 0) < NEGLIGIBLE) break;
    let earlierSeats = 1;
    racers.forEach(({ life, turns }, seat) => {
      wins[seat] = (wins[seat] ?? 0) + weight * earlierSeats * chanceAt(life, t - turns) * (laterSeats[seat + 1] ?? 1);
      earlierSeats *= order === "turns" ? survivalAt(life, t - turns) : (stillIn[seat] ?? 0);
    });
  }
  return wins.map((chance) => Math.min(1, chance));
}

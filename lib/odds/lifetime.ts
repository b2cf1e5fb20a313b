/**
 * How many rolls, or turns, a token needs. `chances[t]` is the chance of exactly `t` and `survivals[t]` of more.
 * Past the end of the lists it finishes with the constant chance `hazard` each time, so long tails cost nothing.
 */
export type Lifetime = { chances: number[]; survivals: number[]; hazard: number };

/** Chances this close together are equal but for rounding. */
const ROUNDING = 1e-12;

/** The chance of needing more than `t`. */
export function survivalAt({ survivals, hazard }: Lifetime, t: number): number {
  if (t < 0) return 1;
  const last = survivals.length - 1;
  return survivals[t] ?? (survivals[last] ?? 0) * Math.exp((t - last) * Math.log1p(-hazard));
}

/** The chance of needing exactly `t`. */
export function chanceAt(life: Lifetime, t: number): number {
  return t < 0 ? 0 : (life.chances[t] ?? survivalAt(life, t - 1) * life.hazard);
}

/** The least `t` by which `share` of all games are over, given the chance that a game outlasts `t`. */
export function quantile(survival: (t: number) => number, share: number): number {
  const isEnough = (t: number): boolean => survival(t) <= (1 - share) * (1 + ROUNDING);
  let high = 1;
  while (!isEnough(high) && high < Number.MAX_SAFE_INTEGER / 2) high *= 2;
  let low = -1;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (isEnough(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** The likeliest length, and the shortest of them if several tie. */
export function modeOf({ chances }: Lifetime): number {
  const peak = chances.reduce((highest, chance) => Math.max(highest, chance), 0);
  return chances.findIndex((chance) => chance >= peak * (1 - ROUNDING));
}

import type { Lifetime } from "./lifetime";

export const NEGLIGIBLE = 1e-15;

/** What keeping one step of a lifetime costs a budget. It is mostly a charge for the memory. */
export const COST_OF_A_RECORD = 1000;

/** Builds a lifetime step by step, and notices when the rest of it is known. */
export class LifetimeRecorder {
  readonly life: Lifetime;
  /** True once the rest is negligible, or a geometric tail. */
  settled: boolean;
  /** The part of the mean that the steps so far account for. */
  private elapsed = 0;

  /** A `mean` of 0 is a token that has finished. */
  constructor(private readonly mean: number) {
    const done = Number(mean === 0);
    this.life = { chances: [done], survivals: [1 - done], hazard: done };
    this.settled = mean === 0;
  }

  get survival(): number {
    return this.life.survivals.at(-1) ?? 1;
  }

  add(chance: number, survival: number): void {
    const { life, mean } = this;
    const hazard = Math.min(1, chance / this.survival);
    const steady = Math.abs(hazard - life.hazard) <= 1e-12 * hazard;
    this.elapsed += this.survival;
    life.chances.push(chance);
    life.survivals.push(survival);
    life.hazard = survival < NEGLIGIBLE ? 1 : hazard;
    // A steady hazard can be a lull, so the tail must also add up to the exact mean.
    const addsUp = Math.abs(this.elapsed + survival / hazard - mean) <= 1e-10 * mean;
    this.settled = survival < NEGLIGIBLE || (steady && addsUp);
  }
}

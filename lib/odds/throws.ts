import { type Reading, readThrow } from "@/lib/engine/move";
import type { Rules } from "@/lib/engine/rules";
import type { Budget } from "./budget";

/** Throws that offer the same options, as indexes into `readings`. Only `pick-one` offers more than one. */
export type ThrowKind = { chance: number; options: number[] };

export type Throws = { readings: Reading[]; kinds: ThrowKind[] };

const COST_OF_A_THROW = 1500;

function everyThrow(dice: number, faces: number): number[][] {
  if (dice === 0) return [[]];
  return everyThrow(dice - 1, faces).flatMap((rest) => Array.from({ length: faces }, (_, face) => [...rest, face + 1]));
}

/** Has the engine read every possible throw, and groups those that it reads alike. Higher options come first. */
export function listThrows(rules: Rules, budget: Budget): Throws {
  const total = rules.faces ** rules.dice;
  budget.spend(total * COST_OF_A_THROW);
  const readings: Reading[] = [];
  const indexes = new Map<string, number>();
  const indexOf = (reading: Reading): number => {
    const key = Object.values(reading).join();
    const index = indexes.get(key) ?? readings.push(reading) - 1;
    indexes.set(key, index);
    return index;
  };

  const groups = new Map<string, { count: number; options: number[] }>();
  for (const dice of everyThrow(rules.dice, rules.faces)) {
    const offered =
      rules.choice === "pick-one"
        ? dice.map((_, chosen) => readThrow(rules, { dice, chosen }))
        : [readThrow(rules, { dice })];
    const options = [...new Set(offered.sort((a, b) => b.steps - a.steps).map(indexOf))];
    groups.set(options.join(), { options, count: (groups.get(options.join())?.count ?? 0) + 1 });
  }
  return { readings, kinds: [...groups.values()].map(({ count, options }) => ({ chance: count / total, options })) };
}

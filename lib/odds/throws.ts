import { playsWith } from "@/lib/engine/cards";
import { readThrow, type Setup, type ThrowReading } from "@/lib/engine/move";
import type { Budget } from "./budget";

/** Throws that offer the same options, as indexes into `readings`. */
export type ThrowKind = { chance: number; options: number[] };

/** One way in which a question can go. An option's reading for it stands `offset` places further on. */
export type AnswerKind = { chance: number; offset: number };

export type Throws = { readings: ThrowReading[]; kinds: ThrowKind[]; answers: AnswerKind[] };

/** A setup, and the share of its questions that players answer right: above 0, and at most 1. */
export type Scenario = Setup & { accuracy?: number };

export const USUAL_ACCURACY = 0.8;

export function accuracyOf({ accuracy = USUAL_ACCURACY }: Scenario): number {
  return accuracy;
}

const COST_OF_A_THROW = 1500;

function everyThrow(dice: number, faces: number): number[][] {
  if (dice === 0) return [[]];
  return everyThrow(dice - 1, faces).flatMap((rest) => Array.from({ length: faces }, (_, face) => [...rest, face + 1]));
}

/**
 * Has the engine read every possible throw, and groups those that it reads alike. Higher options come first, and
 * keeping a card before spending it.
 */
export function listThrows(scenario: Scenario, budget: Budget): Throws {
  const { rules } = scenario;
  const cards = playsWith(rules);
  const total = rules.faces ** rules.dice;
  budget.spend(total * cards.length * COST_OF_A_THROW);
  const readings: ThrowReading[] = [];
  const indexes = new Map<string, number>();
  const indexOf = (reading: ThrowReading): number => {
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
    offered.sort((a, b) => b.steps - a.steps);
    const options = [...new Set(offered.flatMap((reading) => cards.map((card) => indexOf({ ...reading, card }))))];
    groups.set(options.join(), { options, count: (groups.get(options.join())?.count ?? 0) + 1 });
  }
  const kinds = [...groups.values()].map(({ count, options }) => ({ chance: count / total, options }));
  if (rules.ask === "never") return { readings, kinds, answers: [{ chance: 1, offset: 0 }] };

  const accuracy = accuracyOf(scenario);
  const outcomes = accuracy < 1 ? [true, false] : [true];
  return {
    readings: outcomes.flatMap((right) => readings.map((reading) => ({ ...reading, right }))),
    kinds,
    answers: outcomes.map((right) => ({
      chance: right ? accuracy : 1 - accuracy,
      offset: right ? 0 : readings.length,
    })),
  };
}

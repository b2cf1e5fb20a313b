import { seededRandom } from "@/lib/odds/random";
import { type Card, type Deck, deckOf } from "./deck";

// The built-in decks. Each is named by what it practises, such as "times-2-10", and made from a seed when it is needed.

export const operations = ["sums", "differences", "times", "division"] as const;
export type Operation = (typeof operations)[number];

/** For sums and differences, the range of both numbers. For times and division, which tables, each up to ten times. */
export type Arithmetic = { operation: Operation; min: number; max: number };

const LARGEST = 1000;

export const usualArithmetic: Record<Operation, Arithmetic> = {
  sums: { operation: "sums", min: 1, max: 10 },
  differences: { operation: "differences", min: 1, max: 20 },
  times: { operation: "times", min: 2, max: 10 },
  division: { operation: "division", min: 2, max: 10 },
};

const MOST_CARDS = 100;

export function isByTimes(operation: Operation): boolean {
  return operation === "times" || operation === "division";
}

export function makeArithmeticId({ operation, min, max }: Arithmetic): string {
  return `${operation}-${min}-${max}`;
}

export function parseArithmeticId(id: string): Arithmetic | null {
  const [, name, low, high] = /^([a-z]+)-(\d{1,4})-(\d{1,4})$/.exec(id) ?? [];
  const operation = operations.find((known) => known === name);
  const [min, max] = [Number(low), Number(high)];
  if (!operation || min > max || max > LARGEST || (operation === "division" && max === 0)) return null;
  return { operation, min, max };
}

const facts: Record<Operation, (a: number, b: number) => [prompt: string, answer: number] | null> = {
  sums: (a, b) => [`${a} + ${b}`, a + b],
  differences: (a, b) => (a >= b ? [`${a} − ${b}`, a - b] : null),
  times: (table, times) => [`${times} × ${table}`, times * table],
  division: (table, times) => (table > 0 ? [`${times * table} ÷ ${table}`, times] : null),
};

/** Up to 100 different cards with typed answers, in no order. A small range gives every card that it has. */
export function arithmeticDeck({ operation, min, max }: Arithmetic, seed: number): Deck {
  const random = seededRandom(seed);
  // Who learns the tables of 11 and 12 learns them up to twelve times.
  const [low, high] = isByTimes(operation) ? [1, max > 10 ? 12 : 10] : [min, max];
  const width = high - low + 1;
  const pairs = (max - min + 1) * width;
  const drawn = new Set<number>();
  const cards: Card[] = [];
  while (cards.length < MOST_CARDS && drawn.size < pairs) {
    const pair = random(pairs);
    const fact = drawn.has(pair) ? null : facts[operation](min + Math.floor(pair / width), low + (pair % width));
    drawn.add(pair);
    if (fact) cards.push({ prompt: fact[0], right: [String(fact[1])], wrong: [] });
  }
  return deckOf({ cards });
}

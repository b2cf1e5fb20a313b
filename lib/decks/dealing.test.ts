import fc from "fast-check";
import { expect, test } from "vitest";
import { afterMiss, deal, makeProgress } from "./dealing";

function ask(seed: number, count: number, rights: boolean[], first: number[] = []) {
  let progress = makeProgress(seed, first);
  return rights.map((right) => {
    const dealt = deal(progress, count);
    progress = right ? dealt.progress : afterMiss(dealt.progress);
    return dealt.card;
  });
}

test("with every answer right, each card comes once before any comes again, in an order of the player's own", () => {
  const cards = ask(1, 10, Array(10).fill(true));
  expect(cards.toSorted()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(ask(2, 10, Array(10).fill(true))).not.toEqual(cards);
});

test("cards that are to come first do, and then not again until the rest of the deck has been asked", () => {
  const cards = ask(1, 10, Array(10).fill(true), [7, 2]);
  expect([cards.slice(0, 2), cards.toSorted()]).toEqual([
    [7, 2],
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
  ]);
});

test("a missed card comes back after two others, and then no more", () => {
  const [missed, ...later] = ask(1, 50, [false, ...Array(20).fill(true)]);
  expect([later.indexOf(missed), later.lastIndexOf(missed)]).toEqual([2, 2]);
});

test("no card comes twice running, and someone who misses everything still meets the whole deck", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 2, max: 30 }), fc.array(fc.boolean()), (seed, count, start) => {
      const cards = ask(seed, count, [...start, ...Array(4 * count).fill(false)]);
      expect(cards.filter((card, index) => card === cards[index - 1])).toEqual([]);
      expect(new Set(cards).size).toBe(count);
    }),
    { seed: 1 },
  );
});

test("a card changes sides on the next time through the deck, unless it was missed", () => {
  let progress = makeProgress(3);
  const next = () => {
    progress = deal(progress, 9).progress;
    return `${progress.last} ${progress.turned}`;
  };
  const missed = next();
  progress = afterMiss(progress);
  const later = Array.from({ length: 18 }, next);
  expect(later[2]).toBe(missed);
  expect(new Set(later).size).toBe(18);
});

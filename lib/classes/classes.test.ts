import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/odds/random";
import { deal } from "./deal";
import { readNames } from "./read-names";

test.for([
  ["Ada\r\nBen\n\n Cy ", ["Ada", "Ben", "Cy"]],
  ["Ada, Ben", ["Ada", "Ben"]],
  ["Ada, Ben; Cy,\nDee, Eve", ["Ada", "Ben", "Cy", "Dee", "Eve"]],
  ["Ada,\nBen,", ["Ada", "Ben"]],
  ["Lovelace, Ada\nOkri,Ben", ["Lovelace, Ada", "Okri, Ben"]],
  ["1. Ada\n2) Ben\n3\tCy\tTwombly\n- Dee\n٥. ليلى", ["Ada", "Ben", "Cy Twombly", "Dee", "ليلى"]],
  ["小明、小红，小刚", ["小明", "小红", "小刚"]],
  ["1\n22", ["1", "22"]],
  [" \n,\n", []],
] as const)("%j is read as %j", ([pasted, names]) => {
  expect(readNames(pasted)).toEqual(names);
});

const pupilsOn = (singles: number, pairs: number) =>
  Array.from({ length: singles + 2 * pairs }, (_, id) => ({ id, tablet: `${id < 2 * pairs ? id >> 1 : id}` }));

test.for([
  [30, 4, "4,4,4,4,4,4,3,3"],
  [5, 2, "3,2"],
  [5, 4, "3,2"],
  [1, 4, "1"],
] as const)("%i pupils at tables of %i sit as %s", ([pupils, size, sizes]) => {
  expect(String(deal(pupilsOn(pupils, 0), size, seededRandom(1)).map(({ length }) => length))).toBe(sizes);
});

test("everyone is dealt once, beside whoever shares their tablet, and never alone", () => {
  const [count, size] = [fc.integer({ min: 0, max: 40 }), fc.integer({ min: 2, max: 8 })];
  const property = fc.property(count, count, size, fc.integer(), (singles, pairs, tableSize, seed) => {
    const pupils = pupilsOn(singles, pairs);
    const tables = deal(pupils, tableSize, seededRandom(seed));
    expect(tables.flat().sort((a, b) => a.id - b.id)).toEqual(pupils);
    expect(tables.flatMap((table) => [...new Set(table.map(({ tablet }) => tablet))])).toHaveLength(singles + pairs);
    for (const { length } of tables) {
      expect(length).toBeGreaterThanOrEqual(Math.min(2, pupils.length));
      expect(length).toBeLessThanOrEqual(tableSize + 1);
    }
  });
  fc.assert(property, { seed: 15, numRuns: 200 });
});

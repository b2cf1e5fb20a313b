import { expect, test } from "vitest";
import { nthToken } from "@/lib/contracts/tokens";
import { layoutOf, squareAt } from "../geometry";
import { initialOf } from "./token-art";
import { placeTokens } from "./token-spots";

const layout = layoutOf(100);
const tokensOn = (position: number, length: number) =>
  Array.from({ length }, (_, seat) => ({ seat, position, name: "Ada", token: nthToken(seat) }));

test.each([1, 2, 3, 4])("%i tokens on a square each get their own spot in it", (count) => {
  const { spots, crowds } = placeTokens(layout, tokensOn(55, count), []);
  expect(new Set([...spots.values()].map(({ x, y }) => `${x} ${y}`)).size).toBe(count);
  expect([...spots.values()].map((spot) => squareAt(layout, spot))).toEqual(Array(count).fill(55));
  expect(crowds).toEqual([]);
});

test("a crowd shows your own token and counts the rest", () => {
  const { spots, crowds } = placeTokens(layout, tokensOn(55, 40), [17]);
  expect([...spots.keys()]).toEqual([17]);
  expect(crowds).toMatchObject([{ square: 55, count: 39 }]);
});

test.each([5, 7, 12, 40])("someone with no token among %i sees them all, inside their square or the frame", (count) => {
  const { spots, crowds } = placeTokens(layout, tokensOn(55, count), []);
  expect(new Set([...spots.values()].map(({ x, y }) => `${x} ${y}`)).size).toBe(count);
  expect([...spots.values()].map((spot) => squareAt(layout, spot))).toEqual(Array(count).fill(55));
  expect(crowds).toEqual([]);
  const waiting = [...placeTokens(layout, tokensOn(0, count), []).spots.values()];
  expect(waiting.filter(({ x, y }) => x > 0 && x < 1000 && y > 1000 && y < 1090)).toHaveLength(count);
});

test.each([4, 16, 100, 2500])("on %i squares, forty tokens at the start are all shown or counted inside it", (size) => {
  const { start } = layoutOf(size);
  const { spots, crowds } = placeTokens(layoutOf(size), tokensOn(0, 40), [39]);
  expect(spots.has(39)).toBe(true);
  expect(spots.size + crowds[0].count).toBe(40);
  expect(crowds[0].x + 25).toBeLessThan(start.x + start.width);
});

test.each([
  ["ada", "A"],
  ["_bob", "B"],
  ["किरण", "कि"],
  ["ßeta", "ß"],
  ["🐍", "🐍"],
  ["👩‍🚀", "👩‍🚀"],
  ["क्षमा", "क्ष"],
  ["", ""],
])("the initial of %j is %j", (name, initial) => {
  expect(initialOf(name)).toBe(initial);
});

test("numbered teams are told apart by their numbers", () => {
  expect(["Team 1", "Équipe 12", "第 3 队", "Ada 1984", "R2D2"].map(initialOf)).toEqual(["1", "12", "3", "A", "R"]);
});

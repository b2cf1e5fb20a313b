import { expect, test } from "vitest";
import { asAnimals, isAnimal, nthToken } from "./tokens";

test("little ones keep their colours and any animal that they chose, and no two share an animal", () => {
  const tokens = [nthToken(0), { colour: "pink", shape: "cat" }, nthToken(1)];
  expect(asAnimals(tokens).map(({ colour, shape }) => `${colour} ${shape}`)).toEqual([
    "red rabbit",
    "pink cat",
    "blue lion",
  ]);
});

test("forty animals all differ", () => {
  const animals = asAnimals(Array.from({ length: 40 }, (_, n) => nthToken(n)));
  expect(animals.every(({ shape }) => isAnimal(shape))).toBe(true);
  expect(new Set(animals.map(({ colour, shape }) => colour + shape)).size).toBe(40);
});

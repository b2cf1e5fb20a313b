import { expect, test } from "vitest";
import { defaultRules, ruleValues } from "@/lib/engine/rules";
import { describeRules } from "./describe-rules";

test("house rules in plain sentences", () => {
  expect(describeRules({ ...defaultRules, faces: 8, entry: "max", again: "max", thirdAgain: "forfeit" })).toEqual([
    "Roll one 8-sided die and move that many squares.",
    "You need an 8 to leave the start.",
    "Roll again after an 8.",
    "The third such roll in a row doesn't count, and your turn ends.",
    "Climb up ladders and slide down snakes.",
    "You need the exact number to finish. Roll too high and you stay put.",
    "The first to the last square wins.",
  ]);
});

test.each(Object.entries(ruleValues))("every value of %s reads differently", (field, values) => {
  const base = { ...defaultRules, dice: 2, again: "max", order: "rounds" };
  expect(new Set(values.map((value) => describeRules({ ...base, [field]: value }).join())).size).toBe(values.length);
});

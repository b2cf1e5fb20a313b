import { expect, test } from "vitest";
import { defaultRules, ruleValues } from "@/lib/engine/rules";
import { inEnglish } from "@/lib/server/i18n/translator";
import { describeRules } from "./describe-rules";

const sentencesFor = (rules) => describeRules(rules).map(inEnglish);

test("house rules in plain sentences", () => {
  expect(sentencesFor({ ...defaultRules, faces: 8, entry: "max", again: "max", thirdAgain: "forfeit" })).toEqual([
    "Roll one die and move that many squares.",
    "A die has 8 sides.",
    "You need to roll 8 to leave the start.",
    "Roll again after rolling 8.",
    "The third such roll in a row doesn't count, and your turn ends.",
    "Climb up ladders and slide down snakes.",
    "You need the exact number to finish. Roll too high and you stay put.",
    "The first to the last square wins.",
  ]);
});

test.each(Object.entries(ruleValues))("every value of %s reads differently", (field, values) => {
  const base = { ...defaultRules, dice: 2, again: "max", order: "rounds" };
  expect(new Set(values.map((value) => sentencesFor({ ...base, [field]: value }).join())).size).toBe(values.length);
});

test("the rules for little ones name no winner", () => {
  const sentences = sentencesFor({ ...defaultRules, ending: "everyone" });
  expect(sentences.at(-1)).toBe("Play goes on until everyone is home.");
  expect(sentences.join()).not.toContain("wins");
});

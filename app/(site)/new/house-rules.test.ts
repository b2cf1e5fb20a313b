import fc from "fast-check";
import { expect, test } from "vitest";
import { ruleSets } from "@/lib/engine/presets";
import { makeRules, ruleValues } from "@/lib/engine/rules";
import { changeRule, ruleSetOf, rulesOf } from "./house-rules";

test("a second die switches staying put to bouncing, and says why", () => {
  const { rules, note } = changeRule(rulesOf(), "dice", 2);
  expect(rules).toMatchObject({ dice: 2, finish: "bounce" });
  expect(note?.words).toContain("can never roll 1");
});

test("picking one of two dice can still roll 1, until the picking is turned off", () => {
  const picking = changeRule(rulesOf(), "choice", "pick-one").rules;
  expect(picking).toMatchObject({ dice: 2, finish: "stay" });
  expect(changeRule(picking, "choice", "none").rules.finish).toBe("bounce");
});

test("a rule set is recognised until one of its rules is changed", () => {
  for (const set of ruleSets) {
    expect(ruleSetOf(rulesOf(set))).toBe(set);
    expect(ruleSetOf(changeRule(rulesOf(set), "chains", true).rules)).toBeUndefined();
  }
});

test("no run of changes gives rules that the engine refuses", () => {
  const changes = ["dice", "again", "choice", "finish", "thirdAgain"].flatMap((field) =>
    ruleValues[field].map((value) => [field, value]),
  );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...changes)), (steps) => {
      const rules = steps.reduce((held, [field, value]) => changeRule(held, field, value).rules, rulesOf());
      expect(makeRules(rules).ok).toBe(true);
    }),
    { seed: 1 },
  );
});

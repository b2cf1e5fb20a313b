import fc from "fast-check";
import { expect, test } from "vitest";
import { presetBoards, ruleSets } from "@/lib/engine/presets";
import { makeRules, ruleValues } from "@/lib/engine/rules";
import { inEnglish } from "@/lib/server/i18n/translator";
import { changeRule, ruleSetOf, rulesFromText, rulesOf, rulesToText } from "./house-rules";
import { ruleQuestions } from "./rule-questions";
import { onBoard } from "./settings";

test("a second die switches staying put to bouncing, and says why", () => {
  const { rules, notes } = changeRule(rulesOf(), "dice", 2);
  expect(rules).toMatchObject({ dice: 2, finish: "bounce" });
  expect(notes).toEqual(["bounce"]);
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

function answersTo(field, rules) {
  const { answers } = ruleQuestions({ ...rulesOf(), ...rules }).find((question) => question.field === field);
  return answers.map(([, words]) => inEnglish(words));
}

test.each([
  [{}, "After rolling 6", "After doubles", "You need to roll 6"],
  [{ dice: 2 }, "When both dice show 6", "After doubles", "You need 6 on any die"],
  [{ dice: 3, faces: 8 }, "When all three dice show 8", "When all three dice match", "You need 8 on any die"],
  [{ dice: 2, choice: "pick-one" }, "After picking 6", "After doubles", "You need to pick 6"],
])("labels follow the dice: %j", (rules, max, doubles, entry) => {
  expect([...answersTo("again", rules).slice(1), answersTo("entry", rules)[1]]).toEqual([max, doubles, entry]);
});

test("every answer has words", () => {
  const answers = ruleQuestions({ ...rulesOf(), again: "max" }).flatMap((question) => question.answers);
  expect(answers.map(([, words]) => inEnglish(words)).filter((text) => text.includes("newGame."))).toEqual([]);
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

test("a saved board brings its rules, even the usual ones, and one that suits any leaves them", () => {
  const named = { id: "one", name: "One", board: presetBoards.classic };
  expect(onBoard({ ...named, rules: null }).houseRules).toEqual(rulesOf());
  expect(onBoard({ ...named, rules: { dice: 2 } }).houseRules).toEqual({ ...rulesOf(), dice: 2 });
  expect(onBoard(named)).not.toHaveProperty("houseRules");
});

test("rules tried on a board's page reach New game through its address, and nonsense there changes nothing", () => {
  const own = rulesOf({ rules: { chains: true, faces: 8 } });
  for (const set of ruleSets) expect(rulesFromText(rulesToText(rulesOf(set), own), own)).toEqual(rulesOf(set));
  expect(rulesToText({ ...own, dice: 2, finish: "bounce" }, own)).toBe("dice:2,finish:bounce");
  for (const text of ["", "dice:9,faces:21,colour:red", "again:doubles"]) expect(rulesFromText(text, own)).toEqual(own);
});

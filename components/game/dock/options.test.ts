import { expect, test } from "vitest";
import { defaultRules } from "@/lib/engine/rules";
import { optionsOf } from "./options";

const board = {
  size: 20,
  jumps: [
    { from: 3, to: 12 },
    { from: 4, to: 2 },
  ],
};

test.each([
  [{}, 2, [1, 2, 3], ["Ladder to 12", "Snake to 2", "Go to 5"]],
  [{}, 18, [2, 3], ["Finish!", "Stay put"]],
  [{ finish: "bounce", again: "max" }, 18, [3, 6], ["Bounce to 19", "Bounce to 16, roll again"]],
])("under %o, from square %i, the throw %j offers %j", (rules, position, dice, outcomes) => {
  const setup = { board, rules: { ...defaultRules, choice: "pick-one", ...rules } };
  expect(
    optionsOf(setup, { position, waiting: { kind: "die", dice }, streak: 0 }).map(({ outcome }) => outcome),
  ).toEqual(outcomes);
});

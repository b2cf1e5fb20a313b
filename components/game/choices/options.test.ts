import { expect, test } from "vitest";
import { makeBoard } from "@/lib/engine/presets";
import { defaultRules } from "@/lib/engine/rules";
import { makeSeat } from "@/lib/engine/state";
import { optionsOf } from "./options";

const board = makeBoard(20, { 3: 12, 4: 1 });
const pickOne = { choice: "pick-one" };

// biome-ignore format: a table
test.each([
  [pickOne, 2, "die", [1, 2, 3], ["ladder 12, lit 3", "snake 1, lit 4", "go 5, lit 5"]],
  [pickOne, 18, "die", [2, 3], ["finish 20, lit 20", "stay 18, lit 18"]],
  [{ ...pickOne, finish: "bounce" }, 18, "die", [3, 6], ["bounce 19, lit 19", "bounce 16, lit 16"]],
  [{ nudges: 1 }, 2, "card", [2], ["snake 1, lit 4", "ladder 12, lit 3", "go 5, lit 5"]],
  [{ charms: 1 }, 2, "card", [2], ["snake 1, lit 1", "charmed 4, lit 4"]],
  [{ ask: "roll" }, 2, "answer", [2], []],
])("under %o, from square %i, a %s decision on %j offers %j", (chosen, position, kind, dice, expected) => {
  const rules = { ...defaultRules, ...chosen };
  const options = optionsOf({ board, rules }, { ...makeSeat(rules), position, waiting: { kind, dice } });
  expect(options.map(({ outcome, lit }) => `${outcome.way} ${outcome.square}, lit ${lit}`)).toEqual(expected);
});

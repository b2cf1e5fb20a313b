import { describe, expect, test } from "vitest";
import { inEnglish } from "@/lib/server/i18n/translator";
import { boardProblems } from "./board";
import { moveToken, readThrow } from "./move";
import { presetBoards } from "./presets";
import { defaultRules, makeRules } from "./rules";

function move(rules, position, dice, { streak = 0, chosen = undefined, board = presetBoards.classic } = {}) {
  const setup = { board, rules: { ...defaultRules, ...rules } };
  const { to, again, events } = moveToken(setup, { position, streak }, readThrow(setup.rules, { dice, chosen }));
  return [to, again, events.map((event) => event.type).join(" ")];
}

const sixes = { again: "max", thirdAgain: "forfeit" };
const chained = {
  size: 30,
  jumps: [
    { from: 3, to: 10 },
    { from: 10, to: 20 },
    { from: 20, to: 5 },
  ],
};
const tiny = { size: 4, jumps: [] };

describe("one roll", () => {
  // biome-ignore format: a table
  test.each([
    ["a plain step", {}, 10, [3], {}, [13, false, "stepped"]],
    ["a ladder", {}, 0, [1], {}, [38, false, "stepped climbed"]],
    ["a snake", {}, 10, [6], {}, [6, false, "stepped slid"]],
    ["a ladder to the last square", { again: "max" }, 74, [6], {}, [100, false, "stepped climbed"]],
    ["too high stays", {}, 97, [5], {}, [97, false, "overshot"]],
    ["a token that stays takes no jump", {}, 98, [5], {}, [98, false, "overshot"]],
    ["too high still rolls again", { again: "max" }, 97, [6], {}, [97, true, "overshot"]],
    ["a bounce onto a snake", { finish: "bounce" }, 98, [3], { board: presetBoards.doubles }, [80, false, "stepped bounced slid"]],
    ["a bounce never goes below 1", { finish: "bounce", faces: 20 }, 3, [20], { board: tiny }, [1, false, "stepped bounced"]],
    ["overshoot wins", { finish: "overshoot" }, 97, [6], {}, [100, false, "stepped"]],
    ["max needs every die", { dice: 2, again: "max" }, 0, [6, 5], {}, [11, false, "stepped"]],
    ["doubles need all three", { dice: 3, again: "doubles" }, 0, [2, 2, 3], {}, [7, false, "stepped"]],
    ["a second six plays on", sixes, 20, [6], { streak: 1 }, [26, true, "stepped"]],
    ["a third six is void", sixes, 20, [6], { streak: 2 }, [20, false, "voided"]],
    ["a third six is void even if it would win", sixes, 94, [6], { streak: 2 }, [94, false, "voided"]],
    ["a third roll that earns nothing counts", sixes, 20, [5], { streak: 2 }, [25, false, "stepped"]],
    ["a third six restarts, and takes no jump", { again: "max", thirdAgain: "restart", start: 1 }, 20, [6], { streak: 2 }, [1, false, "restarted"]],
    ["entry waits for a six", { entry: "max" }, 0, [5], {}, [0, false, "waited"]],
    ["entry takes a one too", { entry: "one-or-max" }, 0, [1], {}, [38, false, "stepped climbed"]],
    ["entry needs only one of the dice", { entry: "max", dice: 2 }, 0, [2, 6], {}, [8, false, "stepped"]],
    ["doubles roll again without entering", { entry: "max", dice: 2, again: "doubles" }, 0, [2, 2], {}, [0, true, "waited"]],
    ["one jump a roll", {}, 0, [3], { board: chained }, [10, false, "stepped climbed"]],
    ["chains follow on", { chains: true }, 0, [3], { board: chained }, [5, false, "stepped climbed climbed slid"]],
    ["only the picked die counts", { dice: 2, choice: "pick-one", again: "max" }, 0, [6, 2], { chosen: 1 }, [2, false, "stepped"]],
    ["doubles look at the whole throw", { dice: 2, choice: "pick-one", again: "doubles" }, 0, [2, 2], { chosen: 0 }, [2, true, "stepped"]],
  ])("%s", (_name, rules, position, dice, options, expected) => {
    expect(move(rules, position, dice, options)).toEqual(expected);
  });
});

describe("boards and rules", () => {
  test.each([
    [[[5, 31]], 5, "leaves the board"],
    [[[5, 0]], 5, "leaves the board"],
    [[[5.5, 9]], 5.5, "leaves the board"],
    [[[30, 2]], 30, "last square"],
    [[[5, 5]], 5, "ends where it starts"],
    [
      [
        [5, 9],
        [5, 2],
      ],
      5,
      "Two jumps",
    ],
    [
      [
        [2, 5],
        [5, 9],
        [9, 5],
      ],
      5,
      "loop",
    ],
  ])("%j is refused at square %d", (pairs, square, words) => {
    const board = { size: 30, jumps: pairs.map(([from, to]) => ({ from, to })) };
    const problems = boardProblems(board, { chains: true });
    expect(problems.map((problem) => [problem.square, inEnglish(problem)])).toEqual([
      [square, expect.stringContaining(words)],
    ]);
  });

  test("a loop is harmless without chains, and two chains may meet", () => {
    const board = (...pairs) => ({ size: 30, jumps: pairs.map(([from, to]) => ({ from, to })) });
    expect(boardProblems(board([5, 9], [9, 5]), { chains: false })).toEqual([]);
    expect(boardProblems(board([5, 9], [9, 12], [6, 9]), { chains: true })).toEqual([]);
  });

  test.each([
    [{ again: "doubles" }, "again", "dice"],
    [{ choice: "pick-one" }, "choice", "dice"],
    [{ collision: "bump", order: "rounds" }, "collision", "order"],
    [{ turnsPerRound: 3 }, "turnsPerRound", "order"],
  ])("%j is refused, naming both fields", (rules, one, other) => {
    const { error } = makeRules(rules);
    expect(error.code).toBe("invalid_rules");
    expect(inEnglish(error)).toContain(`"${one}"`);
    expect(inEnglish(error)).toContain(`"${other}"`);
  });
});

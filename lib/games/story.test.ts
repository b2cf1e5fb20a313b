import { expect, test } from "vitest";
import { defaultRules } from "@/lib/engine/rules";
import { bigMoments, followMove, startRace, storyOf } from "./story";

const setup = {
  board: { size: 100, jumps: [] },
  rules: defaultRules,
  seats: [{ resigned: false }, { resigned: false }],
};

/** Two players take turns. A pair is a jump. */
function movesTo(...squares) {
  return squares.map((square, index) => {
    const [from, to] = Array.isArray(square) ? square : [square, square];
    const events = from === to ? [] : [{ type: to > from ? "climbed" : "slid", from, to }];
    if (to === 100) events.push({ type: "finished", turns: index / 2 + 1 });
    return { seq: index + 1, seat: index % 2, to, auto: false, events };
  });
}

test.each([
  ["snatched", 12, [80, 92, 80, 93, 100]],
  ["comeback", 40, [5, 50, 10, 20, 95, 25, 100]],
  ["close", 3, [98, 97, 100]],
  ["led", 3, [50, 10, 90, 20, 100]],
  ["clear", 80, [5, 10, 90, 20, 100]],
])("the story is %s", (kind, value, squares) => {
  const race = startRace(2, 0);
  for (const move of movesTo(...squares)) followMove(race, move);
  expect(storyOf({ ...setup, outcome: { kind: "won", winners: [0] } }, race, null).line).toEqual({ kind, value });
});

test("the big moments are the long jumps and the finish", () => {
  expect(bigMoments({ ...setup, moves: movesTo([28, 84], [4, 8], [87, 24], 12, 100) })).toEqual([
    { seq: 1, kind: "ladder" },
    { seq: 3, kind: "snake" },
    { seq: 5, kind: "finish" },
  ]);
});

import { expect, test } from "vitest";
import { outcomeOf, resultFor } from "./outcome";

const board = { size: 12 };

// Each seat is its square, and then its place if it has one.
test.each([
  ["playing", "places", "12:1 4", null, [null, null]],
  ["finished", "first", "4:2 12:1", { kind: "won", winners: [1] }, ["lost", "won"]],
  ["finished", "first", "12:1 12:1", { kind: "won", winners: [0, 1] }, ["won", "won"]],
  ["finished", "everyone", "12:1 12:2", { kind: "everyone-home" }, ["together", "together"]],
  ["finished", "everyone", "12:1 7:2", { kind: "well-played" }, ["together", "together"]],
  ["cancelled", "everyone", "3 7", { kind: "called-off" }, [null, null]],
  ["cancelled", "places", "12:1 7", { kind: "won", winners: [0] }, ["won", "lost"]],
])("%s, with the ending %s and seats %s", (status, ending, written, expected, results) => {
  const seats = written.split(" ").map((seat) => {
    const [position, place = null] = seat.split(":").map(Number);
    return { position, place };
  });
  const outcome = outcomeOf({ status, board, rules: { ending } }, seats);
  expect(outcome).toEqual(expected);
  expect([0, 1].map((seat) => resultFor(outcome, seat))).toEqual(results);
});

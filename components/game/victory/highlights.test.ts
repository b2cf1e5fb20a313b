import { expect, test } from "vitest";
import { sampleGame, sampleMove } from "@/test/sample-game";
import { highlightsOf } from "./highlights";

const moveTo = (seat: number, to: number, ...events) => ({ ...sampleMove(0, seat), to, events });
const climb = (from: number, to: number) => ({ type: "climbed", from, to });
const slide = { type: "slid", from: 50, to: 5 };

test("each player gets the best thing that happened to them, and someone who never rolled gets a kind word", () => {
  const game = sampleGame([{}, {}, {}, {}], { outcome: { kind: "won", winners: [0] } });
  const moves = [
    moveTo(1, 84, climb(28, 84)),
    moveTo(0, 4),
    ...[1, 2, 3, 4, 5].map(() => moveTo(2, 5, slide)),
    moveTo(0, 100),
  ];
  expect(highlightsOf(game, moves)).toEqual([
    { kind: "comeback", value: 80 },
    { kind: "ladder", value: 28, to: 84 },
    { kind: "brave", value: 5 },
    { kind: "played", value: 0 },
  ]);
});

test("two players with the same story get different highlights, and the winner picks first", () => {
  const game = sampleGame([{}, {}], { outcome: { kind: "won", winners: [1] } });
  const story = (seat: number) =>
    [
      [2, 12],
      [13, 23],
      [24, 44],
    ].map(([from, to]) => moveTo(seat, to, climb(from, to)));
  const [first, second] = [story(0), story(1)];
  const moves = first.flatMap((move, index) => (index % 2 ? [move, second[index]] : [second[index], move]));
  expect(highlightsOf(game, moves).map(({ kind }) => kind)).toEqual(["ladders", "led"]);
});

import { expect, test } from "vitest";
import { sampleGame } from "@/test/sample-game";
import { finishLineOf } from "./finish-line";

test("a chaser's turns are those that would beat the finisher, or else match them", () => {
  const { seats } = sampleGame([
    { position: 100, turns: 19 },
    { turns: 16, turnsLeft: 4 },
    { turns: 18, turnsLeft: 2 },
    { turns: 19, turnsLeft: 1 },
    { turns: 16, resigned: true },
  ]);
  expect(finishLineOf(seats, 100, [0])?.chasers).toMatchObject([
    { seat: { seat: 1 }, turns: 2, aim: "beat" },
    { seat: { seat: 2 }, turns: 1, aim: "match" },
  ]);
});

test("a finisher is told of a quicker one, and everyone else hears of the quickest", () => {
  const { seats } = sampleGame([{ position: 100, turns: 20 }, { position: 100, turns: 19 }, { turnsLeft: 1 }]);
  expect(finishLineOf(seats, 100, [0])).toMatchObject({ finisher: { seat: 0 }, beatenBy: { seat: 1 } });
  expect(finishLineOf(seats, 100, [2])).toMatchObject({ finisher: { seat: 1 }, beatenBy: undefined });
});

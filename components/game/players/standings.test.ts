import { expect, test } from "vitest";
import { sampleGame, sampleMove } from "@/test/sample-game";
import { standingsOf } from "./standings";

test("finishers rank by turns, equal squares share a rank, and a resigned seat is last", () => {
  const game = sampleGame([
    { position: 99, resigned: true },
    { position: 40 },
    { position: 100, turns: 20 },
    { position: 40 },
    { position: 100, turns: 19 },
  ]);
  expect(standingsOf(game, game.seats, [], false).map(({ rank }) => rank)).toEqual([5, 3, 2, 3, 1]);
});

test("places stay hidden until the winning move has been shown", () => {
  const game = sampleGame(
    [
      { position: 100, place: 1 },
      { position: 98, place: 2 },
    ],
    { status: "finished" },
  );
  const shown = [{ ...game.seats[0], position: 95 }, game.seats[1]];
  expect(standingsOf(game, shown, [sampleMove(1)], true)).toMatchObject([
    { rank: 2, note: null, active: true },
    { rank: 1, note: null, active: false },
  ]);
});

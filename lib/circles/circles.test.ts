import { expect, test } from "vitest";
import { featsOf, makeScout, watchMoves } from "./feats";
import { placeIn, pointsFor, rank } from "./standings";

test("points go by place, and resigning earns none", () => {
  const points = (places: number[], resignedIn?: number) =>
    places.map((place) => ({ place, resigned: place === resignedIn })).map((seat, _, all) => pointsFor(seat, all));
  expect(points([1, 1, 3, 4])).toEqual([4, 4, 2, 1]);
  expect(points([1, 2, 3], 3)).toEqual([3, 2, 0]);
  expect(points([2, 5]), "with others in between who aren't members").toEqual([2, 1]);
});

test("little ones all come first, unless they resign", () => {
  expect([false, true].map((resigned) => placeIn({ kind: "everyone-home" }, { place: 3, resigned }))).toEqual([1, 3]);
  expect(placeIn({ kind: "won", winners: [0] }, { place: 3, resigned: false })).toBe(3);
});

test("wins break a tie on points, and a full tie shares the place", () => {
  const scores = { a: [5, 0], b: [7, 1], c: [7, 2], d: [7, 1] };
  const ranked = rank(
    Object.entries(scores).map(([memberId, [points, wins]]) => ({ memberId, points, wins, played: 3 })),
  );
  expect(ranked.map(({ memberId, place }) => memberId + place)).toEqual(["c1", "b2", "d2", "a4"]);
});

const moves = [
  { seat: 0, to: 80, events: [{ type: "climbed", from: 4, to: 80 }] },
  { seat: 1, to: 3, events: [] },
  { seat: 0, to: 24, events: [{ type: "slid", from: 87, to: 24 }] },
  { seat: 1, to: 100, events: [{ type: "finished", turns: 2 }] },
].map((move, index) => ({ ...move, seq: index + 1, auto: false }));

test("feats are the same whichever way the moves are paged", () => {
  for (const cut of [0, 1, 3]) {
    const scout = makeScout(2, 0);
    for (const page of [moves.slice(0, cut), moves.slice(cut)]) watchMoves(scout, page);
    expect(featsOf(scout, [1])).toEqual([
      { kind: "comeback", seat: 1, seq: 2, value: 77 },
      { kind: "snake", seat: 0, seq: 3, value: 63 },
      { kind: "fastest", seat: 1, seq: 4, value: 2 },
    ]);
  }
});

test("a win that the others gave away is neither fast nor a comeback", () => {
  const scout = makeScout(2, 0);
  watchMoves(scout, moves.slice(0, 2));
  expect(featsOf(scout, [1])).toEqual([]);
});

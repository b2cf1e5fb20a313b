import { expect, test } from "vitest";
import type { MoveEvent } from "@/lib/engine/events";
import { presetBoards } from "@/lib/engine/presets";
import { defaultRules, type Rules } from "@/lib/engine/rules";
import { anchorOf, layoutOf } from "../geometry";
import { exhibitionGame } from "./exhibition";
import { keyframesOf, transformOf } from "./keyframes";
import { catchUpSpeed, planBeat } from "./plan";
import { positionsAfter } from "./positions";

const pace = { speed: 1, together: false, reducedMotion: false };
const move = (from: number, to: number, events: MoveEvent[], seat = 0) => ({
  seq: 1,
  seat,
  dice: [3],
  from,
  to,
  events,
});
const walk = (seat: number) => move(0, 3, [{ type: "stepped", from: 0, to: 3 }], seat);
const bounce = move(98, 80, [
  { type: "stepped", from: 98, to: 100 },
  { type: "bounced", from: 100, to: 99 },
  { type: "slid", from: 99, to: 80 },
  { type: "bumped", seat: 1, from: 80, to: 0 },
]);
const legsOf = (...args: Parameters<typeof planBeat>) =>
  planBeat(...args).motion.legs.map(({ seat, kind, from, to }) => `${seat} ${kind} ${from}-${to}`);

test("a token hops square by square, turns back, slides, and only then sends another home", () => {
  expect(legsOf([bounce], pace)).toEqual([
    "0 hop 98-99",
    "0 hop 99-100",
    "0 hop 100-99",
    "0 slide 99-80",
    "1 fly 80-0",
  ]);
});

test("reduced motion is one short fade, with no tumble", () => {
  const calm = { ...pace, reducedMotion: true };
  expect(legsOf([bounce], calm)).toEqual(["0 fade 98-80", "1 fade 80-0"]);
  expect(planBeat([bounce], calm)).toMatchObject({ tumble: 0, motion: { duration: 480 } });
});

test.each<[MoveEvent, object]>([
  [
    { type: "overshot", needed: 2 },
    { why: "overshot", needs: [2] },
  ],
  [
    { type: "waited", needs: [1, 6] },
    { why: "waited", needs: [1, 6] },
  ],
  [{ type: "voided" }, { why: "third" }],
])("a roll that goes nowhere says why: %j", (event, note) => {
  const { motion } = planBeat([move(98, 98, [event])], pace);
  expect(motion).toMatchObject({ legs: [{ kind: "shake" }], note: { square: 98, ...note } });
});

test("in rounds, seats move together up to the first that moves twice", () => {
  const queue = [walk(0), walk(2), walk(0), walk(1)];
  expect(planBeat(queue, { ...pace, together: true }).moves).toEqual(queue.slice(0, 2));
  expect(planBeat(queue, pace).moves).toEqual(queue.slice(0, 1));
});

test("a roll of the classic game takes about two seconds, and a long queue hurries", () => {
  const game = exhibitionGame({ board: presetBoards.classic, rules: defaultRules }, 4, 1);
  const lengths = game.map((played) => planBeat([played], pace)).map(({ tumble, motion }) => tumble + motion.duration);
  expect(Math.min(...lengths)).toBeGreaterThan(1000);
  expect(Math.max(...lengths)).toBeLessThan(4000);
  expect([1, 2, 10, 1000].map(catchUpSpeed)).toEqual([1, 1, 4, 12]);
});

test.each<Partial<Rules>>([
  {},
  { dice: 3, faces: 20, finish: "bounce", chains: true, start: 1 },
  { faces: 3, entry: "max", again: "max", thirdAgain: "restart", collision: "bump" },
  { again: "max", faces: 2, thirdAgain: "forfeit", finish: "overshoot", ending: "places" },
])("under %j, every token's keyframes run forwards and end where the stored moves put it", (chosen) => {
  const [board, rules] = [presetBoards.doubles, { ...defaultRules, ...chosen }];
  const game = exhibitionGame({ board, rules }, 3, 5).slice(0, 150);
  const spot = (square: number) => ({ ...anchorOf(layoutOf(100), square), scale: 1 });
  const placeIn = (transform: unknown) => String(transform).split(" ")[0];
  for (const played of game) {
    const [before, after] = [played.seq - 1, played.seq].map((seq) =>
      positionsAfter(game.slice(0, seq), 3, rules.start),
    );
    expect(before[played.seat]).toBe(played.from);
    const { motion } = planBeat([played], { ...pace, speed: 3 });
    for (const seat of [0, 1, 2]) {
      const frames = keyframesOf(board, motion, seat, spot(before[seat]));
      const offsets = frames.map(({ offset }) => Number(offset));
      expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
      expect(placeIn(frames.at(-1)?.transform)).toBe(placeIn(transformOf(spot(after[seat]))));
    }
  }
});

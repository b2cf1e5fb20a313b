import type { Jump } from "@/lib/engine/board";
import { anchorOf, CELL, cornerOf, type Layout, type Point } from "../geometry";
import { distance, rounded, sample } from "./curve";

/** One way for a snake to lie: it sways `bends` times about the straight line, and arches by `bow` as a whole. */
export type Course = { head: Point; tail: Point; facing: 1 | -1; bends: number; sway: number; bow: number };

/** How far a snake may arch to one side, as a share of its length. */
const BOWS = [0, 0.06, -0.06, 0.12, -0.12, 0.18, -0.18, 0.24, -0.24];

/** The ways in which a snake could lie, the most natural first. */
export function coursesOf(layout: Layout, { from, to }: Jump): Course[] {
  const corner = cornerOf(layout, from);
  const tail = anchorOf(layout, to);
  const facings: (1 | -1)[] = tail.x > corner.x + CELL ? [-1] : tail.x < corner.x ? [1] : [1, -1];
  return facings.flatMap((facing) => {
    // Far enough back in its square to leave room for the snout and the tongue.
    const head = { x: corner.x + CELL / 2 - facing * 19, y: corner.y + 68 };
    const span = distance(head, tail);
    const natural = Math.max(2, Math.round(span / (105 + span / 25)));
    const counts = span < 280 || span > 1200 ? [natural] : [natural, natural + 1, Math.max(2, natural - 1)];
    return BOWS.flatMap((share) =>
      counts.flatMap((bends) => {
        const sway = facing * Math.min(34, (span / bends) ** 2 / 330);
        const course = { head, tail, facing, bends, bow: share * Math.min(span, 700) };
        return [
          { ...course, sway },
          { ...course, sway: -sway },
        ];
      }),
    );
  });
}

/** The course as `steps + 1` points from head to tail. */
export function trace({ head, tail, bends, sway, bow }: Course, steps: number): Point[] {
  const [dx, dy, span] = [tail.x - head.x, tail.y - head.y, distance(head, tail)];
  return sample(steps, (t) => {
    const arch = Math.sin(Math.PI * t);
    const aside = rounded(sway * Math.sin(Math.PI * bends * t) * (0.7 + 0.3 * arch) + bow * arch, 1000) / span;
    return { x: head.x + dx * t - dy * aside, y: head.y + dy * t + dx * aside };
  });
}

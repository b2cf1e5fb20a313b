import type { Board } from "@/lib/engine/board";
import { between, pointOn, rounded, sample } from "../art/curve";
import { shapesOf } from "../art/jump-shapes";
import { anchorOf, layoutOf, type Point } from "../geometry";
import type { Spot } from "../tokens/token-spots";
import type { Leg, Motion } from "./plan";

type Pose = Spot & { tilt?: number; opacity?: number };

export function transformOf({ x, y, scale, tilt = 0 }: Pose): string {
  return `translate(${rounded(x)}px,${rounded(y)}px) rotate(${rounded(tilt)}deg) scale(${scale})`;
}

function smooth(t: number): number {
  return t * t * (3 - 2 * t);
}

function arc(a: Point, b: Point, t: number, height: number): Pose {
  const { x, y } = between(a, b, t);
  const lift = 4 * t * (1 - t);
  return { x, y: y - height * lift, scale: 1 + 0.22 * lift };
}

/** The leg as poses that are evenly spaced in time, setting off from `a`. */
export function posesOf(board: Board, leg: Leg, a: Point): Pose[] {
  const b = anchorOf(layoutOf(board.size), leg.to);
  switch (leg.kind) {
    case "hop":
      return sample(6, (t) => arc(a, b, t, 34));
    case "fly":
      return sample(16, (t) => ({ ...arc(a, b, smooth(t), 130), tilt: -360 * smooth(t) }));
    case "cheer":
      return sample(16, (t) => arc(a, b, (t * 2) % 1, 30));
    case "shake":
      return sample(24, (t) => ({ ...a, scale: 1, tilt: t < 0.5 ? 18 * Math.sin(t * 12 * Math.PI) : 0 }));
    case "fade":
      return [a, a, b, b].map((point, index) => ({ ...point, scale: 1, opacity: index % 3 === 0 ? 1 : 0 }));
    case "climb":
      return sample(24, (t) => ({ ...between(a, b, smooth(t)), scale: 1.05, tilt: 9 * Math.sin(t * 6 * Math.PI) }));
    case "slide": {
      const line = shapesOf(board).shapes.find(({ from }) => from === leg.from)?.line ?? [a, b];
      return sample(48, (t) => ({
        ...(t === 0 ? a : pointOn(line, smooth(t))),
        scale: 1 - 0.2 * Math.sin(t * Math.PI),
      }));
    }
  }
}

/** One token's whole way through a motion, from the spot where it stands. */
export function keyframesOf(board: Board, motion: Motion, seat: number, spot: Spot): Keyframe[] {
  const frame = (pose: Pose, time: number): Keyframe => ({
    transform: transformOf(pose),
    opacity: pose.opacity ?? 1,
    offset: Math.min(1, Math.round((time / motion.duration) * 1e5) / 1e5),
  });
  const frames = [frame(spot, 0)];
  let [last, clock]: [Pose, number] = [spot, 0];
  for (const leg of motion.legs.filter((other) => other.seat === seat)) {
    const poses = posesOf(board, leg, { x: last.x, y: last.y });
    for (const [index, pose] of poses.entries()) {
      // Offsets may never fall, not even by a rounding error between two legs.
      clock = Math.max(clock, leg.start + (leg.duration * index) / (poses.length - 1));
      frames.push(frame(pose, clock));
      last = pose;
    }
  }
  return [...frames, frame(last, motion.duration)];
}

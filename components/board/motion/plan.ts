import type { Move } from "@/lib/contracts/game";
import type { MoveEvent } from "@/lib/engine/events";
import { wasDecided } from "@/lib/engine/traits";

export type PlayedMove = Pick<Move, "seq" | "seat" | "dice" | "chosen" | "card" | "right" | "from" | "to" | "events">;

/** `fly` is the way back to the start, `shake` a roll that goes nowhere, `fade` any move under reduced motion. */
export type LegKind = "hop" | "climb" | "slide" | "fly" | "shake" | "cheer" | "fade";

/** One stretch of one token's way. Times are milliseconds from the moment the dice land. */
export type Leg = { seat: number; kind: LegKind; from: number; to: number; start: number; duration: number };

/** Why a token stays where it is, and the rolls that would have moved it. */
type Note = { square: number; why: "overshot" | "waited" | "third" | "charmed" | "escaped"; needs: number[] };

export type Motion = { legs: Leg[]; duration: number; note: Note | null };

/** The moves that are shown together: the dice tumble for `tumble` milliseconds, then the tokens move. */
export type Beat = {
  moves: PlayedMove[];
  tumble: number;
  /** Squares that the viewer taps one by one, before the motion shows the rest of the move. */
  steps: number[];
  motion: Motion;
};

export type Tempo = {
  speed: number;
  /** Whether different seats may move at once, as they do in rounds. */
  together: boolean;
  reducedMotion: boolean;
  mySeats?: readonly number[];
  /** The moves whose squares the viewer counts out. */
  byHand?: (move: PlayedMove) => boolean;
};

const TUMBLE = 500;
const READ_DICE = 200;
const HOP = 190;
const LONGEST_WALK = 1500;
const REST = 130;
const FADE = 350;

type Stretch = Omit<Leg, "start"> & { pause?: number };

function hops(seat: number, from: number, to: number, pause: number): Stretch[] {
  const count = Math.abs(to - from);
  const step = Math.sign(to - from);
  return Array.from({ length: count }, (_, index) => ({
    seat,
    kind: "hop",
    from: from + index * step,
    to: from + (index + 1) * step,
    duration: Math.min(HOP, LONGEST_WALK / count),
    pause: index === 0 ? pause : 0,
  }));
}

function stretchesOf({ seat, to: rest, events }: PlayedMove, event: MoveEvent): Stretch[] {
  switch (event.type) {
    case "stepped":
    case "bounced":
      return hops(seat, event.from, event.to, event.type === "bounced" ? REST : 0);
    case "climbed":
    case "slid": {
      const { from, to } = event;
      const duration = Math.min(1100, 550 + 9 * Math.abs(to - from));
      return [{ seat, kind: event.type === "slid" ? "slide" : "climb", from, to, duration, pause: REST }];
    }
    case "restarted":
      return [{ seat, kind: "fly", from: event.from, to: event.to, duration: 800 }];
    case "bumped":
      return [{ seat: event.seat, kind: "fly", from: event.from, to: event.to, duration: 700 }];
    case "overshot":
    case "waited":
    case "voided":
      return [{ seat, kind: "shake", from: rest, to: rest, duration: 1100 }];
    case "answered":
      return event.right || events.length > 1 ? [] : [{ seat, kind: "shake", from: rest, to: rest, duration: 700 }];
    case "missed":
      return [{ seat, kind: "shake", from: rest, to: rest, duration: 700 }];
    case "charmed":
    case "escaped":
    case "finished":
      return [{ seat, kind: "cheer", from: rest, to: rest, duration: 600 }];
    default:
      return [];
  }
}

function legsOf(move: PlayedMove): Leg[] {
  const stretches = move.events.flatMap((event) => stretchesOf(move, event));
  let clock = READ_DICE;
  return stretches.map(({ pause = 0, ...stretch }) => {
    const start = clock + pause;
    clock = start + stretch.duration;
    return { ...stretch, start };
  });
}

function fadesOf({ seat, from, to, events }: PlayedMove): Leg[] {
  const bumped = events.filter((event) => event.type === "bumped");
  return [{ seat, from, to }, ...bumped].map(({ seat, from, to }) => ({
    seat,
    from,
    to,
    kind: "fade",
    start: 0,
    duration: FADE,
  }));
}

function noteOf({ from, events }: PlayedMove): Note | null {
  for (const event of events) {
    if (event.type === "overshot") return { square: from, why: "overshot", needs: [event.needed] };
    if (event.type === "waited") return { square: from, why: "waited", needs: event.needs };
    if (event.type === "charmed" || event.type === "escaped")
      return { square: event.square, why: event.type, needs: [] };
    if (event.type === "voided" || event.type === "restarted") return { square: from, why: "third", needs: [] };
  }
  return null;
}

/** The moves at the front of the queue that can be shown at once. They stay in order, so the log can follow. */
export function takeMoves(queue: readonly PlayedMove[], together: boolean): PlayedMove[] {
  const moves: PlayedMove[] = [];
  for (const move of queue) {
    if (moves.length > 0 && (!together || moves.some(({ seat }) => seat === move.seat))) break;
    moves.push(move);
  }
  return moves;
}

/** A long chain of jumps, or a crowd sent home, is hurried to fit. */
const LONGEST_MOTION = 4000;

/** A move's walk, and the move as it goes on from there. */
function splitWalk(move: PlayedMove): { steps: number[]; rest: PlayedMove } {
  const isWalk = ({ type }: MoveEvent): boolean => type === "stepped" || type === "bounced";
  const steps = move.events.filter(isWalk).flatMap((event) => stretchesOf(move, event).map(({ to }) => to));
  return { steps, rest: { ...move, from: steps.at(-1) ?? move.from, events: move.events.filter((e) => !isWalk(e)) } };
}

export function planBeat(
  queue: readonly PlayedMove[],
  { speed, together, reducedMotion, byHand, mySeats = [] }: Tempo,
): Beat {
  // A move that is counted out has a beat to itself.
  const counted = byHand ? queue.findIndex(byHand) : -1;
  const moves = takeMoves(counted < 0 ? queue : queue.slice(0, Math.max(1, counted)), together);
  const walk = counted === 0 && moves[0] ? splitWalk(moves[0]) : undefined;
  const legs = (walk ? [walk.rest] : moves).flatMap(reducedMotion ? fadesOf : legsOf);
  const length = Math.max(0, ...legs.map(({ start, duration }) => start + duration)) + REST;
  const scale = Math.min(1, LONGEST_MOTION / length) / speed;
  const [first] = moves;
  // Whoever had to decide about their throw has seen it land already.
  const tumbles = !reducedMotion && !moves.some((move) => mySeats.includes(move.seat) && wasDecided(move));
  return {
    moves,
    steps: walk?.steps ?? [],
    tumble: tumbles ? TUMBLE / speed : 0,
    motion: {
      legs: legs.map((leg) => ({ ...leg, start: leg.start * scale, duration: leg.duration * scale })),
      duration: length * scale,
      note: first && moves.length === 1 ? noteOf(first) : null,
    },
  };
}

/** Full length for a move or two, then faster the more beats are waiting. */
export function catchUpSpeed(beatsWaiting: number): number {
  return Math.min(12, Math.max(1, beatsWaiting / 2.5));
}

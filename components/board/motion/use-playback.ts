import { useCallback, useEffect, useEffectEvent, useMemo, useState } from "react";
import type { Setup } from "@/lib/engine/move";
import { playSounds } from "../sound/sound-setting";
import { type Beat, catchUpSpeed, type Motion, type PlayedMove, planBeat } from "./plan";
import { positionsAfter } from "./positions";
import { usePageVisible } from "./use-page-visible";

/** After a long absence, only this many of the latest moves are played. */
const LONGEST_QUEUE = 120;

export type PlaybackOptions<Seat, Move> = {
  setup: Setup;
  seats: readonly Seat[];
  /** Every move so far, from seq 1. Those added later are queued. */
  moves: readonly Move[];
  /** The moves up to this seq count as seen. Read on the first render only. */
  startAfter: number;
  /** In rounds, only the dice of these are shown. */
  mySeats?: readonly number[];
  /** A fixed speed. Without it, playback hurries when many moves wait. */
  speed?: number;
  silent?: boolean;
  /** The moves whose squares the viewer taps one by one. */
  byHand?: (move: Move) => boolean;
};

export type ShownDice = { seat: number; values: number[]; chosen?: number; tumbling: boolean };

/** A token that waits to be walked. `missed` says that the last tap was on another square than the next. */
export type Counting = { steps: number[]; done: number; missed: boolean; tap: (square: number) => void };

/** The game as far as it has been shown. Whatever could give a roll away should be drawn from this. */
export type Playback<Seat, Move> = {
  shownSeq: number;
  shownMoves: Move[];
  /** The given seats, at their shown positions. */
  seats: Seat[];
  /** The last move shown, and in rounds the viewer's own last. */
  latest: Move | undefined;
  /** The roll in progress, or else that of `latest`. */
  dice: ShownDice | null;
  /** The seat whose roll is in progress. */
  mover: number | null;
  /** For `BoardView`. */
  motion: Motion | null;
  counting: Counting | null;
  busy: boolean;
  queued: number;
  /** Shows everything that is queued at once. */
  skip: () => void;
  /** Jumps to the moment after a move, forwards or back. */
  seek: (seq: number) => void;
};

type Progress = { seq: number; beat: Beat | null; landed: boolean; tapped?: number; missed?: boolean };

export function usePlayback<Seat extends { position: number }, Move extends PlayedMove>(
  options: PlaybackOptions<Seat, Move>,
): Playback<Seat, Move> {
  const { setup, seats, moves, startAfter, mySeats = [], speed, silent, byHand } = options;
  const [progress, setProgress] = useState<Progress>({ seq: startAfter, beat: null, landed: false });
  const { seq, beat, landed, tapped = 0, missed = false } = progress;
  const visible = usePageVisible();
  const shownSeq = Math.max(seq, moves.length - LONGEST_QUEUE);
  const queued = Math.max(0, moves.length - shownSeq);
  const seek = useCallback((to: number): void => setProgress({ seq: to, beat: null, landed: false }), []);

  const beginBeat = useEffectEvent((): void => {
    const together = setup.rules.order === "rounds";
    const queue = moves.slice(shownSeq);
    const beats = together ? queue.length / new Set(queue.map(({ seat }) => seat)).size : queue.length;
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const counted = new Set<PlayedMove>(byHand && queue.filter(byHand));
    const pace = { speed: speed ?? catchUpSpeed(beats), together, reducedMotion, mySeats };
    const next = planBeat(queue, { ...pace, byHand: (move) => counted.has(move) });
    // Another effect of the same render may have sought already.
    setProgress((latest) => (latest === progress ? { seq: shownSeq, beat: next, landed: next.tumble === 0 } : latest));
  });
  // A hidden tab keeps its moves for when someone is looking. Not a boolean, so that a beat which a seek has replaced before it
  // was drawn is begun again.
  const due = visible && queued > 0 && beat === null ? progress : null;
  useEffect(() => {
    if (due) beginBeat();
  }, [due]);

  const walker = beat?.moves[0];
  const walking = beat !== null && landed && tapped < beat.steps.length;
  useEffect(() => {
    if (!beat || walking) return;
    const timer = landed
      ? setTimeout(() => seek(seq + beat.moves.length), beat.motion.duration)
      : setTimeout(() => setProgress({ seq, beat, landed: true }), beat.tumble);
    const hush = silent ? undefined : playSounds(beat, landed);
    return () => {
      clearTimeout(timer);
      hush?.();
    };
  }, [seq, beat, landed, walking, seek, silent]);

  const standsOn = beat?.steps[tapped - 1];
  const shownMoves = useMemo(() => moves.slice(0, shownSeq), [moves, shownSeq]);
  const shownSeats = useMemo(() => {
    const positions = positionsAfter(shownMoves, seats.length, setup.rules.start);
    // Until the moves that count as seen have loaded, the seats know best.
    if (shownMoves.length < shownSeq) return [...seats];
    if (walker && standsOn !== undefined) positions[walker.seat] = standsOn;
    return seats.map((seat, index) => ({ ...seat, position: positions[index] ?? seat.position }));
  }, [shownMoves, shownSeq, seats, setup.rules.start, walker, standsOn]);

  const followsAll = setup.rules.order === "turns" || mySeats.length === 0;
  const followed = ({ seat }: PlayedMove): boolean => followsAll || mySeats.includes(seat);
  const current = beat?.moves.find(followed);
  const latest = shownMoves.findLast(followed);
  const thrown = current ?? latest;
  const tap = (square: number): void =>
    setProgress(
      square === beat?.steps[tapped]
        ? { ...progress, tapped: tapped + 1, missed: false }
        : { ...progress, missed: true },
    );
  return {
    shownSeq,
    shownMoves,
    seats: shownSeats,
    latest,
    dice: thrown
      ? { seat: thrown.seat, values: thrown.dice, chosen: thrown.chosen, tumbling: !!current && !landed }
      : null,
    mover: (current ?? beat?.moves[0])?.seat ?? null,
    motion: beat && landed && !walking ? beat.motion : null,
    counting: walking ? { steps: beat.steps, done: tapped, missed, tap } : null,
    busy: queued > 0,
    queued,
    skip: () => seek(Math.max(shownSeq, moves.length)),
    seek,
  };
}

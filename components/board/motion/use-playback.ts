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
  /** When several seats move together, the dice of one of these are shown. */
  mySeats?: readonly number[];
  /** A fixed speed. Without it, playback hurries when many moves wait. */
  speed?: number;
  silent?: boolean;
};

export type ShownDice = { seat: number; values: number[]; chosen?: number; tumbling: boolean };

/** The game as far as it has been shown. Whatever could give a roll away should be drawn from this. */
export type Playback<Seat, Move> = {
  shownSeq: number;
  shownMoves: Move[];
  /** The given seats, at their shown positions. */
  seats: Seat[];
  /** The roll in progress, or else the last one shown. */
  dice: ShownDice | null;
  /** The seat whose roll is in progress. */
  mover: number | null;
  /** For `BoardView`. */
  motion: Motion | null;
  busy: boolean;
  queued: number;
  /** Shows everything that is queued at once. */
  skip: () => void;
  /** Jumps to the moment after a move, forwards or back. */
  seek: (seq: number) => void;
};

type Progress = { seq: number; beat: Beat | null; landed: boolean };

export function usePlayback<Seat extends { position: number }, Move extends PlayedMove>(
  options: PlaybackOptions<Seat, Move>,
): Playback<Seat, Move> {
  const { setup, seats, moves, startAfter, mySeats = [], speed, silent } = options;
  const [{ seq, beat, landed }, setProgress] = useState<Progress>({ seq: startAfter, beat: null, landed: false });
  const visible = usePageVisible();
  const shownSeq = Math.max(seq, moves.length - LONGEST_QUEUE);
  const queued = Math.max(0, moves.length - shownSeq);
  const seek = useCallback((to: number): void => setProgress({ seq: to, beat: null, landed: false }), []);

  const beginBeat = useEffectEvent((): void => {
    const together = setup.rules.order === "rounds";
    const queue = moves.slice(shownSeq);
    const beats = together ? queue.length / new Set(queue.map(({ seat }) => seat)).size : queue.length;
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const next = planBeat(queue, { speed: speed ?? catchUpSpeed(beats), together, reducedMotion });
    setProgress({ seq: shownSeq, beat: next, landed: next.tumble === 0 });
  });
  // A hidden tab keeps its moves for when someone is looking.
  const due = visible && queued > 0 && beat === null;
  useEffect(() => {
    if (due) beginBeat();
  }, [due]);

  useEffect(() => {
    if (!beat) return;
    const timer = landed
      ? setTimeout(() => seek(seq + beat.moves.length), beat.motion.duration)
      : setTimeout(() => setProgress({ seq, beat, landed: true }), beat.tumble);
    const hush = silent ? undefined : playSounds(beat, landed);
    return () => {
      clearTimeout(timer);
      hush?.();
    };
  }, [seq, beat, landed, seek, silent]);

  const shownMoves = useMemo(() => moves.slice(0, shownSeq), [moves, shownSeq]);
  const shownSeats = useMemo(() => {
    const positions = positionsAfter(shownMoves, seats.length, setup.rules.start);
    // Until the moves that count as seen have loaded, the seats know best.
    if (shownMoves.length < shownSeq) return [...seats];
    return seats.map((seat, index) => ({ ...seat, position: positions[index] ?? seat.position }));
  }, [shownMoves, shownSeq, seats, setup.rules.start]);

  const current = beat?.moves.find(({ seat }) => mySeats.includes(seat)) ?? beat?.moves[0];
  const thrown = current ?? shownMoves.at(-1);
  return {
    shownSeq,
    shownMoves,
    seats: shownSeats,
    dice: thrown
      ? { seat: thrown.seat, values: thrown.dice, chosen: thrown.chosen, tumbling: !!beat && !landed }
      : null,
    mover: current?.seat ?? null,
    motion: beat && landed ? beat.motion : null,
    busy: queued > 0,
    queued,
    skip: () => seek(Math.max(shownSeq, moves.length)),
    seek,
  };
}

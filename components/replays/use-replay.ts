import { useEffect, useMemo, useState } from "react";
import type { Highlight } from "@/components/board/marks";
import { takeMoves } from "@/components/board/motion/plan";
import { type Playback, usePlayback } from "@/components/board/motion/use-playback";
import type { Move } from "@/lib/contracts/game";
import type { GameFile } from "@/lib/contracts/game-file";
import { type BigMoment, bigMoments } from "@/lib/games/story";

const SPEEDS = [1, 2, 4, 8, 0.5];
const BETWEEN_MOVES = 250;
/** Long enough to read what happened. */
const BETWEEN_HIGHLIGHTS = 1400;

export type Replay = {
  playback: Playback<GameFile["seats"][number], Move>;
  /** The move that is on the board, or on its way there. 0 is the start. */
  at: number;
  last: number;
  playing: boolean;
  playingHighlights: boolean;
  moments: BigMoment[];
  speed: number;
  /** Squares that are pointed out, until the replay moves on. */
  marks: Highlight[];
  togglePlay: () => void;
  /** Plays only the big moments, from the first. */
  toggleHighlights: () => void;
  changeSpeed: () => void;
  /** Animates the next move. */
  stepForward: () => void;
  /** Stops, and jumps to the moment after a move. */
  goTo: (seq: number, marks?: Highlight[]) => void;
};

/** A replay is a game whose moves arrive when the viewer says so. */
export function useReplay(game: GameFile, startAt: number): Replay {
  const last = game.moves.length;
  const [at, setAt] = useState(startAt);
  const [wantsPlay, setWantsPlay] = useState<"all" | "highlights" | null>(null);
  const [speed, setSpeed] = useState(1);
  const [marked, setMarked] = useState({ at, marks: [] as Highlight[] });
  const moves = useMemo(() => game.moves.slice(0, at), [game.moves, at]);
  const playback = usePlayback({ setup: game, seats: game.seats, moves, startAfter: startAt, speed });
  const playing = wantsPlay !== null && playback.shownSeq < last;
  const playingHighlights = playing && wantsPlay === "highlights";
  const moments = useMemo(() => bigMoments(game), [game]);
  const { seek } = playback;

  const due = playing && !playback.busy;
  useEffect(() => {
    if (!due || playingHighlights) return;
    const next = takeMoves(game.moves.slice(at), game.rules.order === "rounds");
    const timer = setTimeout(() => setAt(at + next.length), BETWEEN_MOVES / speed);
    return () => clearTimeout(timer);
  }, [due, playingHighlights, game, at, speed]);

  const nextHighlight = due && playingHighlights ? moments.find(({ seq }) => seq > at)?.seq : undefined;
  useEffect(() => {
    if (nextHighlight === undefined) return;
    const timer = setTimeout(() => {
      seek(nextHighlight - 1);
      setAt(nextHighlight);
    }, BETWEEN_HIGHLIGHTS / speed);
    return () => clearTimeout(timer);
  }, [nextHighlight, seek, speed]);

  function goTo(seq: number, marks: Highlight[] = []): void {
    const within = Math.min(last, Math.max(0, seq));
    setWantsPlay(null);
    setAt(within);
    setMarked({ at: within, marks });
    playback.seek(within);
  }

  return {
    playback,
    at,
    last,
    playing,
    playingHighlights,
    moments,
    speed,
    marks: marked.at === at ? marked.marks : [],
    goTo,
    togglePlay: () => {
      if (!playing && at === last) goTo(0);
      setWantsPlay(playing ? null : "all");
    },
    toggleHighlights: () => {
      const [first] = moments;
      if (playingHighlights || !first) return setWantsPlay(null);
      goTo(first.seq - 1);
      setAt(first.seq);
      setWantsPlay("highlights");
    },
    changeSpeed: () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1),
    stepForward: () => {
      goTo(at);
      setAt(Math.min(last, at + 1));
    },
  };
}

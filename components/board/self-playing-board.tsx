"use client";

import { Pause, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { Button } from "@/components/ui/button";
import { nthToken } from "@/lib/contracts/tokens";
import { presetBoards } from "@/lib/engine/presets";
import { defaultRules } from "@/lib/engine/rules";
import { BoardView } from "./board-view";
import { Die } from "./die";
import { exhibitionGame } from "./motion/exhibition";
import { usePlayback } from "./motion/use-playback";
import { whoIs } from "./words/describe-move";
import { boldName, MoveSentence } from "./words/move-sentence";

const setup = { board: presetBoards.classic, rules: defaultRules };
const seats = ["Ada", "Ben", "Cleo"].map((name, seat) => ({ seat, name, token: nthToken(seat), position: 0 }));

/** A visitor walks in on a game that is under way, a moment before a ladder and a snake. */
const OPENING = { seed: 389, played: 9 };
const BETWEEN_ROLLS = 1100;
const BETWEEN_GAMES = 5000;

export function SelfPlayingBoard({ className = "" }: { className?: string }): ReactElement {
  const t = useTranslations("board.demo");
  const told = useTranslations("moves");
  const [{ seed, played }, setGame] = useState(OPENING);
  const [paused, setPaused] = useState(false);
  const game = useMemo(() => exhibitionGame(setup, seats.length, seed), [seed]);
  const moves = useMemo(() => game.slice(0, played), [game, played]);
  const playback = usePlayback({ setup, seats, moves, startAfter: played, speed: 0.85, silent: true });
  const { busy, dice, seek } = playback;
  const last = playback.shownMoves.at(-1);

  useEffect(() => setPaused(matchMedia("(prefers-reduced-motion: reduce)").matches), []);
  useEffect(() => {
    if (paused || busy) return;
    const over = played === game.length;
    const next = (): void => {
      setGame(over ? { seed: seed + 1, played: 0 } : { seed, played: played + 1 });
      if (over) seek(0);
    };
    const timer = setTimeout(next, over ? BETWEEN_GAMES : BETWEEN_ROLLS);
    return () => clearTimeout(timer);
  }, [paused, busy, seed, played, game, seek]);

  return (
    <figure className={`flex flex-col gap-2 ${className}`} aria-label={t("label")}>
      <BoardView board={setup.board} tokens={playback.seats} motion={playback.motion} />
      <figcaption className="flex h-12 shrink-0 items-center gap-3 px-1">
        <Die value={dice?.values[0] ?? null} tumbling={dice?.tumbling} className="size-10" />
        <span className="line-clamp-2 grow text-start text-muted text-sm sm:text-base">
          {playback.mover !== null
            ? told.rich("rolling", { ...whoIs(playback.mover, seats), ...boldName })
            : last && <MoveSentence move={last} seats={seats} />}
        </span>
        <Button
          variant="quiet"
          size="icon"
          aria-label={paused ? t("play") : t("pause")}
          onClick={() => setPaused(!paused)}
        >
          {paused ? <Play /> : <Pause />}
        </Button>
      </figcaption>
    </figure>
  );
}

"use client";

import { ArrowLeft, House } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { BoardView } from "@/components/board/board-view";
import { Names } from "@/components/game/names";
import { ButtonLink } from "@/components/ui/button";
import type { GameFile } from "@/lib/contracts/game-file";
import { pathToMove } from "./move-address";
import { ReplayCaption } from "./replay-caption";
import { ReplayControls } from "./replay-controls";
import { ReplayMenu } from "./replay-menu";
import { ReplayPanel } from "./replay-panel";
import { type PublicLink, ReplayShare } from "./replay-share";
import { useReplay } from "./use-replay";
import { useReplayKeys } from "./use-replay-keys";
import "./replay.css";

/** Safari refuses a page that rewrites its address many times a second, as scrubbing would. */
const ADDRESS_DELAY = 400;

type Props = {
  /** The exported form, which holds no account ids. */
  game: GameFile;
  startAt: number;
  /** The public link's token, while it is on. */
  token: string | null;
  /** A visitor came by the public link, and has no game page to go back to. */
  visitor?: boolean;
  publicLink?: PublicLink;
};

export function ReplayScreen({ game, startAt, token, visitor = false, publicLink }: Props): ReactElement {
  const replay = useReplay(game, startAt);
  const { at, playing, playback } = replay;
  useReplayKeys(replay);
  useEffect(() => {
    if (playing) return;
    const [here, path] = [location.pathname + location.search, pathToMove(location.pathname, at)];
    if (here === path) return;
    const timer = setTimeout(() => history.replaceState(null, "", path), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [at, playing]);

  const left = game.resignations.filter(({ afterSeq }) => afterSeq <= playback.shownSeq).map(({ seat }) => seat);
  const tokens = playback.seats.map((seat) => ({ ...seat, resigned: left.includes(seat.seat) }));
  const download = `/api/v1/games/${game.id}/export${visitor ? `?watch=${token}` : ""}`;
  return (
    <main className="replay">
      <header className="flex items-center gap-1 [grid-area:title]">
        <ButtonLink
          href={visitor ? "/" : `/games/${game.id}`}
          variant="quiet"
          size="icon"
          aria-label={visitor ? "Snakes and Ladders, home" : "Back to the game"}
        >
          {visitor ? <House /> : <ArrowLeft />}
        </ButtonLink>
        <div className="min-w-0 grow">
          <h1 className="text-xl leading-6">Replay</h1>
          <p className="truncate text-muted text-sm">
            <Names of={game.seats} />
          </p>
        </div>
        <ReplayShare gameId={game.id} token={token} publicLink={publicLink} at={at} />
        <ReplayMenu game={game} tokens={tokens} download={download} />
      </header>
      <div className="replay-board">
        <BoardView
          board={game.board}
          tokens={tokens}
          motion={playback.motion}
          mySeats={playback.dice ? [playback.dice.seat] : []}
        />
      </div>
      <div className="px-1 [grid-area:controls]">
        <ReplayCaption game={game} replay={replay} />
        <ReplayControls replay={replay} />
      </div>
      <div className="flex min-h-0 flex-col gap-2 py-3 [grid-area:panel] lg:pb-0">
        <ReplayPanel game={game} replay={replay} />
        <p className="hidden text-center text-muted text-sm pointer-fine:block">
          Space plays, ← and → step, Home and End jump.
        </p>
      </div>
    </main>
  );
}

"use client";

import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type CSSProperties, type ReactElement, useEffect, useMemo, useRef } from "react";
import { BoardView } from "@/components/board/board-view";
import { layoutOf } from "@/components/board/geometry";
import type { GameFile } from "@/lib/contracts/game-file";
import { parseMoveParam, pathToMove } from "./move-address";
import { ReplayActions } from "./replay-actions";
import { ReplayCaption } from "./replay-caption";
import { ReplayControls } from "./replay-controls";
import { ReplayHeader } from "./replay-header";
import { ReplayMenu } from "./replay-menu";
import { ReplayChart, ReplayPanel } from "./replay-panel";
import { type PublicLink, ReplayShare } from "./replay-share";
import { useReplay } from "./use-replay";
import { useReplayKeys } from "./use-replay-keys";
import "./replay.css";

/** Safari refuses a page that rewrites its address many times a second, as scrubbing would. */
const ADDRESS_DELAY = 400;

type Props = {
  /** The exported form, which holds no account ids. */
  game: GameFile;
  /** The public link's token, while it is on. */
  token: string | null;
  /** A visitor came by the public link, and has no game page to go back to. */
  visitor?: boolean;
  publicLink?: PublicLink;
  /** The game was played in this browser, and no server knows of it. */
  onDevice?: boolean;
};

export function ReplayScreen({ game, token, visitor = false, publicLink, onDevice }: Props): ReactElement {
  const t = useTranslations("replay");
  // Read here and not on the server: Back brings the page as it was first rendered, under its latest address.
  const replay = useReplay(game, parseMoveParam(useSearchParams().get("move"), game.moves.length));
  const { at, last, playing, playback } = replay;
  useReplayKeys(replay);
  useEffect(() => {
    if (playing || onDevice) return;
    const [here, path] = [location.pathname + location.search, pathToMove(location.pathname, at, last)];
    if (here === path) return;
    const timer = setTimeout(() => history.replaceState(null, "", path), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [at, last, playing, onDevice]);

  // On a phone, whatever marks a square is further down the page.
  const board = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (replay.marks.length > 0) board.current?.scrollIntoView({ block: "nearest" });
  }, [replay.marks]);

  const left = game.resignations.filter(({ afterSeq }) => afterSeq <= playback.shownSeq).map(({ seat }) => seat);
  const toCome = game.arrivals?.filter(({ afterSeq }) => afterSeq > playback.shownSeq).map(({ seat }) => seat) ?? [];
  const tokens = playback.seats
    .filter(({ seat }) => !toCome.includes(seat))
    .map((seat) => ({ ...seat, resigned: left.includes(seat.seat) }));
  const download = useMemo(
    () =>
      onDevice
        ? `data:application/json,${encodeURIComponent(JSON.stringify(game))}`
        : `/api/v1/games/${game.id}/export${visitor ? `?watch=${token}` : ""}`,
    [game, onDevice, visitor, token],
  );
  const back = onDevice ? `#${game.id}` : `/games/${game.id}`;
  const { frame } = layoutOf(game.board.size);
  return (
    <main className="replay" style={{ "--ratio": frame.width / frame.height } as CSSProperties}>
      <ReplayHeader game={game} back={visitor ? undefined : back}>
        {!onDevice && <ReplayShare game={game} token={token} publicLink={publicLink} at={at} last={last} />}
        <ReplayMenu game={game} tokens={tokens} download={download} />
      </ReplayHeader>
      <div ref={board} className="replay-board">
        <BoardView
          board={game.board}
          tokens={tokens}
          motion={playback.motion}
          marks={replay.marks}
          mySeats={playback.dice ? [playback.dice.seat] : []}
        />
      </div>
      <div className="px-1 [grid-area:controls]">
        <ReplayCaption game={game} replay={replay} />
        <ReplayControls replay={replay} />
        <ReplayActions game={game} replay={replay} />
      </div>
      <div className="flex flex-col gap-3 [grid-area:panel]">
        <ReplayChart game={game} replay={replay} />
        <ReplayPanel game={game} replay={replay} />
        <p className="hidden text-center text-muted text-sm pointer-fine:block">{t("keys")}</p>
      </div>
    </main>
  );
}

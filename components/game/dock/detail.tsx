import type { ReactElement, ReactNode } from "react";
import { countOf } from "@/components/board/words/describe-board";
import { MoveSentence } from "@/components/board/words/move-sentence";
import { type Scene, useScene } from "../scene";

function wordsFor({ game, playback, situation, you, isHost }: Scene): ReactNode {
  if (situation.kind === "finished") {
    return (
      <>
        Game over.{" "}
        {game.rematch && (
          <>
            <bdi>{game.rematch.offeredBy}</bdi> wants a rematch!
          </>
        )}
      </>
    );
  }
  if (situation.kind === "cancelled") return "Game over. Nobody wins this one.";
  if (game.status === "lobby") return `${countOf(game.seats.length, "player")} at the table so far.`;
  if (game.paused?.by === "away") return "Everyone is away, so the game waits.";
  if (situation.kind === "paused") {
    return isHost ? "The clock is stopped until you resume." : "The host can resume, and after three days anyone can.";
  }
  // In rounds the latest move is as likely to be anyone's, and a player cares most about their own.
  const own = game.rules.order === "rounds" && situation.kind !== "catching-up" && you !== undefined;
  const move = (own && playback.shownMoves.findLast(({ seat }) => seat === you)) || playback.shownMoves.at(-1);
  if (move) return <MoveSentence move={move} seats={game.seats} me={you} />;
  return `Race to square ${game.board.size}: up the ladders, down the snakes.`;
}

/** The line under the headline. It has a fixed height, so that the board above never shifts. */
export function Detail({ error }: { error: string | null | undefined }): ReactElement {
  const scene = useScene();
  const style = "h-9 text-sm leading-4.5 line-clamp-2 lg:h-11 lg:text-base lg:leading-5.5";
  return error ? (
    <p key="error" role="alert" className={`${style} font-bold text-danger`}>
      {error}
    </p>
  ) : (
    <p className={`${style} text-muted`}>{wordsFor(scene)}</p>
  );
}

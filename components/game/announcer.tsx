import { type ReactElement, useState } from "react";
import { useDescribeMove } from "@/components/board/words/move-sentence";
import { limits } from "@/lib/contracts/limits";
import { useScene } from "./scene";

/** For screen readers: each move once, as it is shown, and then whose turn it is. */
export function Announcer(): ReactElement {
  const { game, playback, situation, you } = useScene();
  const describeMove = useDescribeMove();
  const { shownSeq, shownMoves } = playback;
  const [told, setTold] = useState({ after: shownSeq, until: shownSeq });
  if (shownSeq !== told.until) {
    // More than a move each at once is a skip, and whoever skips doesn't want to hear them all.
    const skipped = shownSeq - told.until > game.seats.length;
    const after = skipped ? shownSeq - game.seats.length : Math.max(told.after, shownSeq - limits.players.max);
    setTold({ after, until: shownSeq });
  }
  const due = situation.kind === "roll" || situation.kind === "choose" ? situation.seat : null;
  const resigned = game.resignations.filter(({ afterSeq }) => afterSeq <= shownSeq);
  return (
    <div role="log" aria-label="Announcements" aria-relevant="additions" className="sr-only">
      {shownMoves.slice(told.after).map((move) => (
        <p key={move.seq}>{describeMove(move, game.seats, you)}</p>
      ))}
      {resigned.map(({ seat }) => (
        <p key={`resigned-${seat}`}>{seat === you ? "You" : game.seats[seat]?.name} left the game.</p>
      ))}
      {due && !due.pending && (
        <p key={`turn-${due.seat}-${due.rolls}`}>{due.seat === you ? "You" : due.name} to roll.</p>
      )}
      {due?.pending && <p key={`throw-${due.seat}-${due.rolls}`}>Thrown: {due.pending.join(" and ")}. Choose one.</p>}
      {situation.kind === "paused" && <p>Play has stopped for now.</p>}
    </div>
  );
}

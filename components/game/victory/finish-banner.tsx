import { PartyPopper } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { countOf } from "@/components/board/words/describe-board";
import { Names } from "../names";
import { ordinal } from "../players/standings";
import { useScene } from "../scene";
import { Confetti } from "./confetti";
import { type FinishLine, finishLineOf } from "./finish-line";

function outlook({ beatenBy, chasers }: FinishLine, you: number | undefined): ReactNode {
  if (beatenBy) {
    return (
      <>
        <bdi>{beatenBy.name}</bdi> did it in {beatenBy.turns}.
      </>
    );
  }
  const chaser = chasers.find(({ seat }) => seat.seat === you) ?? (chasers.length === 1 ? chasers[0] : undefined);
  if (chaser) {
    const { seat, turns, aim } = chaser;
    return (
      <>
        {seat.seat === you ? (
          "You have"
        ) : (
          <>
            <bdi>{seat.name}</bdi> has
          </>
        )}{" "}
        {countOf(turns, "turn")} to {aim} that.
      </>
    );
  }
  if (chasers.length === 0) return "Places are settled when the round ends.";
  return (
    <>
      <Names of={chasers.map(({ seat }) => seat)} /> can still catch up this round.
    </>
  );
}

/** Celebrates reaching the last square while the game goes on, and explains why it isn't over. */
export function FinishBanner(): ReactElement | null {
  const { game, playback, mySeats, you } = useScene();
  const line = game.rules.order === "rounds" ? finishLineOf(playback.seats, game.board.size, mySeats) : null;
  const placed = playback.seats.find(({ seat, position }) => seat === you && position === game.board.size);
  const seat = placed ?? line?.finisher;
  if (!seat) return null;
  return (
    <div
      role="status"
      className="flex items-center gap-2.5 rounded-control bg-good-soft px-3 py-2 leading-tight max-lg:text-sm"
    >
      <PartyPopper className="size-6 text-good" />
      <p className="min-w-0">
        <strong>
          {seat.seat === you ? "You" : <bdi>{seat.name}</bdi>} made it in {countOf(seat.turns, "turn")}!
        </strong>{" "}
        {seat.place !== null ? `That is ${ordinal(seat.place)} place. The others play on.` : line && outlook(line, you)}
      </p>
      {mySeats.includes(seat.seat) && <Confetti key={seat.id} />}
    </div>
  );
}

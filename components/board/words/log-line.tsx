import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import type { Move, Resignation, Seat } from "@/lib/contracts/game";
import type { GameFile } from "@/lib/contracts/game-file";
import { TokenIcon } from "../tokens/token-icon";
import { whoIs } from "./describe-move";
import { boldName, MoveSentence } from "./move-sentence";

export type LoggedSeats = readonly Pick<Seat, "name" | "kind" | "token">[];

/** A log's entries that are no moves. An arrival has a resignation's fields, and is placed as one is. */
export function comingsAndGoings({
  arrivals = [],
  resignations,
}: Pick<GameFile, "arrivals" | "resignations">): Resignation[] {
  return [...arrivals.map((arrival) => ({ ...arrival, arrived: true })), ...resignations];
}

/** Moves and resignations in the order in which they happened. Resignations after the last move given are left out. */
export function logEntries(moves: readonly Move[], resignations: readonly Resignation[]): (Move | Resignation)[] {
  const placeOf = (entry: Move | Resignation): number => ("seq" in entry ? entry.seq : entry.afterSeq + 0.5);
  const shown = resignations.filter(({ afterSeq }) => afterSeq <= (moves.at(-1)?.seq ?? 0));
  return [...moves, ...shown].sort((a, b) => placeOf(a) - placeOf(b));
}

export function keyOfEntry(entry: Move | Resignation): string {
  return "seq" in entry ? `move-${entry.seq}` : `${"arrived" in entry ? "arrived" : "resigned"}-${entry.seat}`;
}

export function LogLine({
  entry,
  seats,
  me,
}: {
  entry: Move | Resignation;
  seats: LoggedSeats;
  me?: number;
}): ReactElement {
  const t = useTranslations("moves");
  const seat = seats[entry.seat];
  return (
    <>
      {seat && <TokenIcon token={seat.token} name={seat.name} className="size-6" />}
      <span className="min-w-0 flex-1 wrap-anywhere">
        {"seq" in entry ? (
          <MoveSentence move={entry} seats={seats} me={me} />
        ) : (
          t.rich("arrived" in entry ? "arrived" : "resigned", { ...whoIs(entry.seat, seats, me), ...boldName })
        )}
      </span>
    </>
  );
}

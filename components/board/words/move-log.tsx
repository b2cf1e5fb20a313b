"use client";

import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import type { Move, Resignation, Seat } from "@/lib/contracts/game";
import type { GameFile } from "@/lib/contracts/game-file";
import { TokenIcon } from "../tokens/token-icon";
import { whoIs } from "./describe-move";
import { boldName, MoveSentence } from "./move-sentence";

const PAGE = 50;

type Props = {
  /** The moves shown so far, from seq 1. */
  moves: readonly Move[];
  seats: readonly Pick<Seat, "name" | "kind" | "token">[];
  resignations?: readonly Resignation[];
  /** The seat to call "You". */
  me?: number;
  className?: string;
};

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
}: Pick<Props, "seats" | "me"> & { entry: Move | Resignation }): ReactElement {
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

/** Newest first. It is no live region: the page announces each move once, by itself. */
export function MoveLog({ moves, seats, resignations = [], me, className }: Props): ReactElement {
  const t = useTranslations("moves.log");
  const [length, setLength] = useState(PAGE);
  const entries = logEntries(moves, resignations);
  if (entries.length === 0) return <p className={className}>{t("empty")}</p>;
  return (
    <div className={className}>
      <ol aria-label={t("label")} reversed>
        {entries
          .slice(-length)
          .reverse()
          .map((entry) => (
            <li key={keyOfEntry(entry)} className="flex gap-2 py-1.5">
              <LogLine entry={entry} seats={seats} me={me} />
            </li>
          ))}
      </ol>
      {entries.length > length && (
        <button type="button" className="min-h-11 w-full font-semibold underline" onClick={() => setLength(length * 3)}>
          {t("earlier")}
        </button>
      )}
    </div>
  );
}

"use client";

import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import type { Move, Resignation } from "@/lib/contracts/game";
import { keyOfEntry, type LoggedSeats, LogLine, logEntries } from "./log-line";

const PAGE = 50;

type Props = {
  /** The moves shown so far, from seq 1. */
  moves: readonly Move[];
  seats: LoggedSeats;
  resignations?: readonly Resignation[];
  /** The seat to call "You". */
  me?: number;
  className?: string;
};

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

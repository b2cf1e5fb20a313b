"use client";

import { Hourglass } from "lucide-react";
import type { ReactElement } from "react";
import { Notice } from "@/components/ui/notice";
import { parseSetup, type SetupInput } from "@/lib/engine/setup";
import type { GameLength } from "@/lib/odds/game-length";
import { duration, span } from "./figures";
import { useOdds } from "./use-odds";

/** `live` is for a game played in one sitting, which is told in minutes. Otherwise it is told in rounds. */
type Props = SetupInput & { players: number; live: boolean; accuracy?: number };

function sentence({ usualRounds, minutes, simulated }: GameLength, live: boolean): string {
  const length = live ? `About ${duration(minutes)}` : `Usually ${span(usualRounds, "round")}`;
  return simulated === null ? length : `${length} (an estimate, because of bumping)`;
}

/** How long a new game will take, or why it can't be played. */
export function LengthEstimate({ board, rules, players, live, accuracy }: Props): ReactElement {
  const setup = parseSetup({ board, rules });
  const { answer, stale } = useOdds("length", setup.ok ? { setup: { ...setup.value, accuracy }, players } : null);
  const length = setup.ok ? answer : setup;
  if (length && !length.ok && length.error.code !== "unavailable") {
    return <Notice tone="error">{length.error.message}</Notice>;
  }
  return (
    <p role="status" aria-busy={stale} className="flex min-h-6 items-center justify-center gap-2 font-bold text-muted">
      {length?.ok && (
        <>
          <Hourglass className="size-4.5" />
          {sentence(length.value, live)}
        </>
      )}
    </p>
  );
}

"use client";

import { Hourglass } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { useSay } from "@/components/i18n/use-say";
import { Notice } from "@/components/ui/notice";
import { parseSetup, type SetupInput } from "@/lib/engine/setup";
import type { GameLength } from "@/lib/odds/game-length";
import { useOdds } from "./use-odds";

/** `live` is for a game played in one sitting, which is told in minutes. Otherwise it is told in rounds. */
type Props = SetupInput & { players: number; live: boolean; accuracy?: number };

function Length({ length, live }: { length: GameLength; live: boolean }): string {
  const t = useTranslations("odds.length");
  const {
    usualRounds: [from, count],
    minutes,
    simulated,
  } = length;
  const rounds = t(from === count ? "rounds" : "roundSpan", { from, count });
  const time =
    minutes >= 90
      ? t("hours", { count: Math.round(minutes / 30) / 2 })
      : t("minutes", { count: minutes > 20 ? Math.round(minutes / 5) * 5 : Math.max(1, Math.round(minutes)) });
  const words = live ? time : rounds;
  return simulated === null ? words : t("estimate", { length: words });
}

/** How long a new game will take, or why it can't be played. */
export function LengthEstimate({ board, rules, players, live, accuracy }: Props): ReactElement {
  const say = useSay();
  const setup = parseSetup({ board, rules });
  const { answer, stale } = useOdds("length", setup.ok ? { setup: { ...setup.value, accuracy }, players } : null);
  const length = setup.ok ? answer : setup;
  if (length && !length.ok && length.error.code !== "unavailable") {
    return <Notice tone="error">{say(length.error)}</Notice>;
  }
  return (
    <p role="status" aria-busy={stale} className="flex min-h-6 items-center justify-center gap-2 font-bold text-muted">
      {length?.ok && (
        <>
          <Hourglass className="size-4.5" />
          <Length length={length.value} live={live} />
        </>
      )}
    </p>
  );
}

"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name } from "@/components/i18n/tags";
import { useSay } from "@/components/i18n/use-say";
import { Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import type { Game } from "@/lib/contracts/game";
import { offersChoices } from "@/lib/engine/traits";
import { USUAL_ACCURACY } from "@/lib/odds/throws";
import type { WinChances as Chances } from "@/lib/odds/win-chances";
import { useOdds } from "./use-odds";
import { usePercent } from "./use-percent";

type Props = { game: Pick<Game, "board" | "rules" | "seats"> };

function Footnote({ rules, simulated }: Pick<Game, "rules"> & Pick<Chances, "simulated">): ReactElement {
  const t = useTranslations("odds.chances");
  const sentences = [
    simulated === null ? t("exact") : t("simulated", { count: simulated }),
    offersChoices(rules) && t("choices"),
    rules.ask !== "never" && t("answers", { accuracy: USUAL_ACCURACY }),
    rules.order === "rounds" && t("shared"),
  ];
  return <p className="text-muted text-sm">{sentences.filter(Boolean).join(" ")}</p>;
}

/** Each player's chance to win from here. It follows the game that it is given. */
export function WinChances({ game }: Props): ReactElement {
  const t = useTranslations("odds.chances");
  const say = useSay();
  const percent = usePercent();
  const seats = game.seats.map(({ position, streak, nudgesSpent, charmsSpent, turns, resigned, waiting }) => {
    return { position, streak, nudgesSpent, charmsSpent, turns, resigned, waiting };
  });
  const { answer, stale } = useOdds("chances", { setup: { board: game.board, rules: game.rules }, seats });
  if (!answer) return <Skeleton className="h-32" />;
  if (!answer.ok) return <Notice>{say(answer.error)}</Notice>;

  const rows = game.seats.map((seat, index) => ({ ...seat, chance: answer.value.chances[index] ?? 0 }));
  return (
    <div aria-busy={stale} className="space-y-3">
      <ol aria-label={t("label")} className="space-y-2.5">
        {rows
          .sort((a, b) => b.chance - a.chance)
          .map(({ id, name, token, chance }) => (
            <li key={id} className="flex items-center gap-3">
              <TokenIcon token={token} name={name} className="size-9" />
              <div className="min-w-0 grow">
                <p className="flex justify-between gap-3 font-bold">
                  <Name className="truncate">{name}</Name> <span className="tabular-nums">{percent(chance)}</span>
                </p>
                <div className="h-2.5 overflow-hidden rounded-full bg-sunk">
                  <div
                    className="h-full rounded-full motion-safe:transition-[width] motion-safe:duration-500"
                    style={{ width: `${chance * 100}%`, background: `var(--color-token-${token.colour})` }}
                  />
                </div>
              </div>
            </li>
          ))}
      </ol>
      <Footnote rules={game.rules} simulated={answer.value.simulated} />
    </div>
  );
}

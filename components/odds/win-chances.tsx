"use client";

import type { ReactElement } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import type { Game } from "@/lib/contracts/game";
import { offersChoices } from "@/lib/engine/decisions";
import type { WinChances as Chances } from "@/lib/odds/win-chances";
import { counted, percent } from "./figures";
import { useOdds } from "./use-odds";

type Props = { game: Pick<Game, "board" | "rules" | "seats"> };

function footnote({ rules }: Props["game"], { simulated }: Chances): string {
  return [
    simulated === null
      ? "Worked out exactly, over every way the dice can fall."
      : `An estimate from ${counted(simulated, "simulated game")}, because bumping rules out an exact answer.`,
    offersChoices(rules) && "It supposes that everyone makes the fastest choices.",
    rules.order === "rounds" && "A shared win counts for each winner, so the total can pass 100%.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Each player's chance to win from here. It follows the game that it is given. */
export function WinChances({ game }: Props): ReactElement {
  const seats = game.seats.map(({ position, streak, nudgesSpent, charmsSpent, turns, resigned, waiting }) => {
    return { position, streak, nudgesSpent, charmsSpent, turns, resigned, waiting };
  });
  const { answer, stale } = useOdds("chances", { setup: { board: game.board, rules: game.rules }, seats });
  if (!answer) return <Skeleton className="h-32" />;
  if (!answer.ok) return <Notice>{answer.error.message}</Notice>;

  const rows = game.seats.map((seat, index) => ({ ...seat, chance: answer.value.chances[index] ?? 0 }));
  return (
    <div aria-busy={stale} className="space-y-3">
      <ol aria-label="Chance to win" className="space-y-2.5">
        {rows
          .sort((a, b) => b.chance - a.chance)
          .map(({ id, name, token, chance }) => (
            <li key={id} className="flex items-center gap-3">
              <TokenIcon token={token} name={name} className="size-9" />
              <div className="min-w-0 grow">
                <p className="flex justify-between gap-3 font-bold">
                  <bdi className="truncate">{name}</bdi> <span className="tabular-nums">{percent(chance)}</span>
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
      <p className="text-muted text-sm">{footnote(game, answer.value)}</p>
    </div>
  );
}

"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { tags } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field-frame";
import { useAction } from "@/components/ui/use-action";
import type { Game } from "@/lib/contracts/game";
import type { Result } from "@/lib/contracts/result";
import { claimNumber } from "./claim-number";

type Answer = { gameId: string; seatId: string; userId: string; approve: boolean };

type Props = { game: Game; answer: (input: Answer) => Promise<Result<unknown>> };

/** For the host: guests who lost their sign-in and ask for their seat back. */
export function SeatClaims({ game, answer }: Props): ReactElement {
  const t = useTranslations("invitations.claims");
  const { run, pending, error } = useAction();
  return (
    <div className="space-y-3 empty:hidden">
      {game.claims.map((claim) => {
        const seat = game.seats.find(({ id }) => id === claim.seatId);
        const reply = (approve: boolean): void => run(() => answer({ gameId: game.id, ...claim, approve }));
        return (
          seat && (
            <div key={claim.userId} className="flex flex-wrap items-center gap-3 rounded-card bg-note-soft p-3 sm:px-5">
              <TokenIcon token={seat.token} name={seat.name} className="size-11" />
              <p role="alert" className="min-w-0 grow basis-40">
                <strong className="block font-bold text-lg">{t.rich("says", { name: seat.name, ...tags })}</strong>
                {t.rich("check", { number: claimNumber(claim.userId), ...tags })}
              </p>
              <div className="flex grow gap-3 *:grow sm:grow-0">
                <Button size="small" pending={pending} onClick={() => reply(false)}>
                  {t("refuse")}
                </Button>
                <Button size="small" variant="accent" pending={pending} onClick={() => reply(true)}>
                  {t("approve")}
                </Button>
              </div>
              <FieldError>{error}</FieldError>
            </div>
          )
        );
      })}
    </div>
  );
}

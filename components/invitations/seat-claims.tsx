"use client";

import type { ReactElement } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Button } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field-frame";
import { useAction } from "@/components/ui/use-action";
import type { Game } from "@/lib/contracts/game";
import type { Result } from "@/lib/contracts/result";

type Answer = { gameId: string; seatId: string; userId: string; approve: boolean };

type Props = { game: Game; answer: (input: Answer) => Promise<Result<unknown>> };

/** For the host: guests who lost their sign-in and ask for their seat back. */
export function SeatClaims({ game, answer }: Props): ReactElement {
  const { run, pending, error } = useAction();
  return (
    <div className="space-y-3 empty:hidden">
      {game.claims.map((claim) => {
        const seat = game.seats.find(({ id }) => id === claim.seatId);
        const reply = (approve: boolean): void => run(() => answer({ gameId: game.id, ...claim, approve }));
        return (
          seat && (
            <div key={seat.id} className="flex flex-wrap items-center gap-3 rounded-card bg-note-soft p-3 sm:px-5">
              <TokenIcon token={seat.token} name={seat.name} className="size-11" />
              <p role="alert" className="min-w-0 grow basis-40">
                <strong className="block font-bold text-lg">
                  Someone says “I'm <bdi>{seat.name}</bdi>”
                </strong>
                They want their seat back. If you aren't sure it's them, ask first.
              </p>
              <div className="flex grow gap-3 *:grow sm:grow-0">
                <Button size="small" pending={pending} onClick={() => reply(false)}>
                  Refuse
                </Button>
                <Button size="small" variant="accent" pending={pending} onClick={() => reply(true)}>
                  Approve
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

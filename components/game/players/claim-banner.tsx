import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import type { Game } from "@/lib/contracts/game";
import { useMember, useTable } from "../table";
import { useChange } from "../use-change";

export function ClaimBanner({ claim }: { claim: Game["claims"][number] }): ReactElement {
  const { game } = useTable();
  const { actions } = useMember();
  const { run, pending, error } = useChange();
  const name = game.seats.find(({ id }) => id === claim.seatId)?.name;
  const answer = (approve: boolean): void => run(() => actions.settleClaim({ gameId: game.id, ...claim, approve }));
  return (
    <div className="flex items-center gap-2 rounded-control bg-note-soft py-1.5 pr-1.5 pl-3">
      <p role="alert" className="min-w-0 grow font-semibold text-sm leading-tight">
        {error ?? (
          <>
            Someone says “I'm <bdi className="font-bold">{name}</bdi>” and wants that seat back.
          </>
        )}
      </p>
      <Button size="small" className="shrink-0" pending={pending} onClick={() => answer(true)}>
        Approve
      </Button>
      <Button size="small" className="shrink-0" variant="quiet" disabled={pending} onClick={() => answer(false)}>
        Refuse
      </Button>
    </div>
  );
}

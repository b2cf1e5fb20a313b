import type { ReactElement } from "react";
import { SeatClaims } from "@/components/table/seat-claims";
import { useTable } from "./table";
import { FinishBanner } from "./victory/finish-banner";

/** News that stays above the dock until it is dealt with. */
export function Banners(): ReactElement {
  const { game, member, isHost } = useTable();
  // One at a time, to leave room for the board.
  const claims = game.claims.slice(0, 1);
  return (
    <>
      {member && isHost && <SeatClaims game={{ ...game, claims }} answer={member.actions.settleClaim} />}
      <FinishBanner />
    </>
  );
}

import type { ReactElement } from "react";
import { ClaimBanner } from "./players/claim-banner";
import { useTable } from "./table";
import { FinishBanner } from "./victory/finish-banner";

/** News that stays above the dock until it is dealt with. */
export function Banners(): ReactElement {
  const { game, isHost } = useTable();
  const [claim] = game.claims;
  return (
    <>
      {isHost && claim && <ClaimBanner key={claim.userId} claim={claim} />}
      <FinishBanner />
    </>
  );
}

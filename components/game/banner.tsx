import type { ReactElement } from "react";
import { isForLittleOnes } from "@/lib/engine/traits";
import { policyOf } from "@/lib/games/policy";
import { onDemand } from "./on-demand";
import { isSlow } from "./pace";
import { useScene } from "./scene";
import { useNow } from "./use-now";

const SeatClaims = onDemand(async () => (await import("@/components/invitations/seat-claims")).SeatClaims);
const FinishBanner = onDemand(async () => (await import("./victory/finish-banner")).FinishBanner);
const HomeBanner = onDemand(async () => (await import("./victory/finish-banner")).HomeBanner);
const AlertsOffer = onDemand(async () => (await import("./alerts-offer")).AlertsOffer);

/** The most pressing news, above the dock. One piece at a time, to leave room for the board. */
export function Banner(): ReactElement | null {
  const { game, playback, situation, actor, isHost, mySeats } = useScene();
  const now = useNow(60_000);
  if (game.status !== "playing") return null;
  if (actor && isHost && game.claims.length > 0) {
    return <SeatClaims game={{ ...game, claims: game.claims.slice(0, 1) }} answer={actor.actions.answerClaim} />;
  }
  if (playback.seats.some(({ position }) => position === game.board.size)) {
    return isForLittleOnes(game.rules) ? <HomeBanner /> : <FinishBanner />;
  }
  const idle = situation.kind === "waiting" && mySeats.length > 0 && policyOf(game.origin).alerts;
  return idle && now !== null && isSlow(game, now) ? <AlertsOffer /> : null;
}

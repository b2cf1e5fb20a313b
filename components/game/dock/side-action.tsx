import { SkipForward } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { onDemand } from "../on-demand";
import { isBrisk } from "../pace";
import { replayPathOf, useScene } from "../scene";
import type { Roller } from "./use-roll";

const Remind = onDemand(() => import("./remind").then((module) => module.Remind));

/** The small button beside the headline: whichever lesser thing can be done now. */
export function SideAction({ roller }: { roller: Roller }): ReactElement | null {
  const t = useTranslations("dock");
  const { game, playback, situation, actor, device } = useScene();
  if (situation.kind === "roll" && situation.seat.turnsLeft > 1) {
    const { seat, rolls: n, turnsLeft } = situation.seat;
    return (
      <Button
        key="all"
        size="small"
        aria-disabled={roller.busy}
        onClick={() => roller.press({ kind: "rollAll", gameId: game.id, seat, n })}
      >
        {t("takeAll", { count: turnsLeft })}
      </Button>
    );
  }
  if (playback.busy) {
    return (
      <Button key="skip" variant="quiet" size="small" className="-me-1.5 px-1.5!" onClick={playback.skip}>
        {t("skip")} <SkipForward className="rtl:-scale-x-100" />
      </Button>
    );
  }
  if ((actor ?? device) && game.lastSeq > 0 && (situation.kind === "finished" || situation.kind === "cancelled")) {
    return (
      <ButtonLink href={replayPathOf({ game, device })} size="small">
        {t("replay")}
      </ButtonLink>
    );
  }
  const people = situation.kind === "waiting" ? situation.seats.filter((seat) => seat.userId && !seat.away) : [];
  return actor && people.length > 0 && !isBrisk(game) ? <Remind seats={people} /> : null;
}

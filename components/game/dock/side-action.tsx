import { SkipForward } from "lucide-react";
import type { ReactElement } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { onDemand } from "../on-demand";
import { isBrisk } from "../pace";
import { replayPathOf, useScene } from "../scene";
import type { Roller } from "./use-roll";

const Remind = onDemand(() => import("./remind").then((module) => module.Remind));

/** The small button beside the headline: whichever lesser thing can be done now. */
export function SideAction({ roller }: { roller: Roller }): ReactElement | null {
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
        {turnsLeft === 2 ? "Take both" : `Take all ${turnsLeft}`}
      </Button>
    );
  }
  if (playback.busy) {
    return (
      <Button key="skip" variant="quiet" size="small" className="-mr-1.5 px-1.5!" onClick={playback.skip}>
        Skip <SkipForward />
      </Button>
    );
  }
  if ((actor ?? device) && game.lastSeq > 0 && (situation.kind === "finished" || situation.kind === "cancelled")) {
    return (
      <ButtonLink href={replayPathOf({ game, device })} prefetch={false} size="small">
        Replay
      </ButtonLink>
    );
  }
  const people = situation.kind === "waiting" ? situation.seats.filter((seat) => seat.userId && !seat.away) : [];
  return actor && people.length > 0 && !isBrisk(game) ? <Remind seats={people} /> : null;
}

import { BellRing } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ShareButton } from "@/components/ui/share-button";
import type { Seat } from "@/lib/contracts/game";
import { patience } from "@/lib/contracts/limits";
import { useActor, useScene } from "../scene";
import { useChange } from "../use-change";
import { useNow } from "../use-now";

const LONGEST_NAME_ON_BUTTON = 10;

/** In a game with no turn limit, nothing else moves a slow player on. */
function Prods({ seat }: { seat: Seat }): ReactElement {
  const { game } = useScene();
  const { actions } = useActor();
  const { run, error } = useChange();
  const now = useNow(60_000) ?? 0;
  const secondsSince = (time: string): number => (now - Date.parse(time)) / 1000;
  const nudged = seat.nudgedAt !== null && secondsSince(seat.nudgedAt) < patience.nudge;
  const overdue = seat.waitingSince !== null && secondsSince(seat.waitingSince) >= patience.stopWaiting;
  const input = { gameId: game.id, seatId: seat.id };
  return (
    <li className="space-y-2">
      <div className="flex flex-wrap items-center gap-2">
        <bdi className="min-w-0 grow text-left font-bold">{seat.name}</bdi>
        <Button size="small" aria-disabled={nudged} onClick={() => !nudged && run(() => actions.nudge(input))}>
          <span aria-live="polite">{nudged ? "Nudged today" : "Nudge"}</span>
        </Button>
        {overdue && (
          <Button size="small" onClick={() => run(() => actions.stopWaiting(input))}>
            Mark away
          </Button>
        )}
      </div>
      <Notice tone="error">{error}</Notice>
    </li>
  );
}

export function Remind({ seats }: { seats: Seat[] }): ReactElement {
  const { game } = useScene();
  const names = seats.map(({ name }) => name);
  const [only] = names.length === 1 ? names : [];
  const title = `Remind ${only ?? "them"}`;
  return (
    <ShareButton
      path={`/games/${game.id}`}
      title={title}
      label={
        <>Remind {only && only.length <= LONGEST_NAME_ON_BUTTON && <bdi className="max-[22rem]:sr-only">{only}</bdi>}</>
      }
      message={`${new Intl.ListFormat("en-GB").format(names)}, it's your turn in Snakes and Ladders!`}
      icon={<BellRing className="max-sm:hidden" />}
      size="small"
    >
      {game.turnLimit === null && (
        <>
          <ul className="space-y-2">
            {seats.map((seat) => (
              <Prods key={seat.id} seat={seat} />
            ))}
          </ul>
          <p className="mt-3 text-muted text-sm">
            A nudge sends an alert, once a day. After three days you can mark a player away, and the game rolls for
            them.
          </p>
        </>
      )}
    </ShareButton>
  );
}

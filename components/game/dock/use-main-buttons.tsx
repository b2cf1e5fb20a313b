import { Die } from "@/components/board/die";
import { patience } from "@/lib/contracts/limits";
import { useTable } from "../table";
import type { Change } from "../use-change";
import { useNow } from "../use-now";
import type { MainButton } from "./main-button";
import { optionsOf } from "./options";
import type { Roller } from "./use-roll";

/** The one thing to do next, or with pick-one a button for each die. None for someone who only watches. */
export function useMainButtons(roller: Roller, change: Change, onResults: () => void): MainButton[] {
  const { game, situation, member, mySeats, isHost, you } = useTable();
  const now = useNow(60_000);
  const gameId = game.id;
  if (situation.kind === "finished") return [{ label: "See the results", press: onResults }];
  if (!member || situation.kind === "cancelled") return [];
  const { actions } = member;

  if (situation.kind === "away") {
    return [{ label: "I'm back", press: () => change.run(() => actions.away({ gameId, away: false })) }];
  }
  if (situation.kind === "paused" && game.paused) {
    const overdue = now !== null && now - Date.parse(game.paused.since) >= patience.resume * 1000;
    if (isHost || overdue || game.paused.by === "away") {
      return [{ label: "Resume", press: () => change.run(() => actions.resume({ gameId })) }];
    }
  }
  if (mySeats.length === 0) {
    return isHost ? [{ label: "Pause", plain: true, press: () => change.run(() => actions.pause({ gameId })) }] : [];
  }
  if (situation.kind !== "roll" && situation.kind !== "choose") return [{ label: "Roll" }];

  const { seat, rolls: n, name, token } = situation.seat;
  const colour = seat === you ? undefined : token.colour;
  if (situation.kind === "choose" && !roller.tumbling) {
    return optionsOf(game, situation.seat).map(({ die, value, outcome }) => ({
      plain: true,
      press: roller.busy ? undefined : () => roller.press({ kind: "choose", gameId, seat, n, die }),
      label: (
        <span className="flex items-center gap-1.5 text-left text-sm leading-none lg:gap-3 lg:text-xl">
          <Die
            value={value}
            faces={game.rules.faces}
            className={game.rules.dice > 2 ? "size-7 lg:size-10" : "size-11"}
          />
          {outcome}
        </span>
      ),
    }));
  }
  const label = colour ? (
    <span className="line-clamp-2 leading-none wrap-anywhere">
      Roll for <bdi>{name}</bdi>
    </span>
  ) : (
    "Roll"
  );
  const press = roller.busy ? undefined : (): void => roller.press({ kind: "roll", gameId, seat, n });
  return [{ label: roller.error ? "Try again" : label, press, colour }];
}

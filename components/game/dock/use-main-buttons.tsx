import type { ReactElement } from "react";
import { Die } from "@/components/board/die";
import { patience } from "@/lib/contracts/limits";
import { useScene } from "../scene";
import type { Change } from "../use-change";
import { useNow } from "../use-now";
import type { MainButton } from "./main-button";
import { type Option, optionsOf } from "./options";
import type { Roller } from "./use-roll";

function OptionLabel({ value, outcome }: Pick<Option, "value" | "outcome">): ReactElement {
  const { dice, faces } = useScene().game.rules;
  const narrow = dice > 2;
  return (
    <span
      className={`flex items-center leading-none ${narrow ? "flex-col gap-0.5 text-xs lg:text-base" : "gap-2 text-left text-sm min-[22.5rem]:text-base lg:text-xl"}`}
    >
      <Die value={value} faces={faces} className={narrow ? "size-7 lg:size-9" : "size-11"} />
      {outcome}
    </span>
  );
}

/** The one thing to do next, or a button for each choice. None for someone who only watches. */
export function useMainButtons(roller: Roller, run: Change["run"], onResults: () => void): MainButton[] {
  const { game, situation, actor, device, mySeats, isHost, you } = useScene();
  const now = useNow(60_000);
  const gameId = game.id;
  if (situation.kind === "finished") return [{ label: "See the results", press: onResults }];
  if (!(actor ?? device) || situation.kind === "cancelled") return [];
  const actions = actor?.actions;

  if (actions && situation.kind === "away") {
    return [{ label: "I'm back", press: () => run(() => actions.away({ gameId, away: false })) }];
  }
  if (actions && situation.kind === "paused" && game.paused) {
    const overdue = now !== null && now - Date.parse(game.paused.since) >= patience.resume * 1000;
    if (isHost || overdue || game.paused.by === "away") {
      return [{ label: "Resume", press: () => run(() => actions.resume({ gameId })) }];
    }
  }
  if (mySeats.every((seat) => game.seats[seat]?.resigned)) {
    return actions && isHost
      ? [{ label: "Pause", plain: true, press: () => run(() => actions.pause({ gameId })) }]
      : [];
  }
  if (situation.kind !== "roll" && situation.kind !== "choose") return [{ label: "Roll" }];

  const { seat, rolls: n, name, token } = situation.seat;
  const colour = seat === you ? undefined : token.colour;
  if (situation.kind === "choose" && !roller.tumbling) {
    return optionsOf(game, situation.seat).map(({ choice, value, outcome }) => ({
      plain: true,
      press: roller.busy ? undefined : () => roller.press({ kind: "choose", gameId, seat, n, choice }),
      label: <OptionLabel value={value} outcome={outcome} />,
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

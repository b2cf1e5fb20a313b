import { useTranslations } from "next-intl";
import { tags } from "@/components/i18n/tags";
import { patience } from "@/lib/contracts/limits";
import { hasOnlyFreedSeats } from "@/lib/games/absence";
import { policyOf } from "@/lib/games/policy";
import { useScene } from "../scene";
import type { Change } from "../use-change";
import { useNow } from "../use-now";
import type { MainButton } from "./main-button";
import type { Roller } from "./use-roll";

/**
 * The one thing to do next. None for someone who only watches, nor while the choices have their own buttons. `idle`
 * takes the place of a dimmed Roll.
 */
export function useMainButtons(
  roller: Roller,
  run: Change["run"],
  onResults: () => void,
  idle: MainButton | null,
): MainButton[] {
  const { game, situation, actor, device, mySeats, isHost, you } = useScene();
  const t = useTranslations("dock");
  const common = useTranslations("common");
  const now = useNow(60_000);
  const gameId = game.id;
  if (situation.kind === "finished") return [{ label: t("results"), press: onResults }];
  if (!(actor ?? device) || situation.kind === "cancelled") return [];
  if (game.paused?.by === "away" && hasOnlyFreedSeats(policyOf(game.origin), game.seats)) return [];
  const actions = actor?.actions;

  if (actions && situation.kind === "away") {
    return [{ label: t("back"), press: () => run(() => actions.away({ gameId, away: false })) }];
  }
  if (actions && situation.kind === "paused" && game.paused) {
    const overdue = now !== null && now - Date.parse(game.paused.since) >= patience.resume * 1000;
    if (isHost || overdue || game.paused.by === "away") {
      return [{ label: t("resume"), press: () => run(() => actions.resume({ gameId })) }];
    }
  }
  if (mySeats.every((seat) => game.seats[seat]?.resigned)) {
    return actions && isHost
      ? [{ label: t("pause"), plain: true, press: () => run(() => actions.pause({ gameId })) }]
      : [];
  }
  if (roller.chooser) return [];
  const rolls =
    situation.kind === "roll" || situation.kind === "catching-up" || (situation.kind === "choose" && roller.tumbling);
  if (!rolls || !situation.seat) return [idle ?? { label: t("roll") }];

  const { seat, rolls: n, name, token } = situation.seat;
  const colour = seat === you ? undefined : token.colour;
  const label = colour ? (
    <span className="short-names min-w-0 leading-none [--longest-name:min(100%,5.5em)] max-[22rem]:text-base">
      {t.rich("rollFor", { name, ...tags })}
    </span>
  ) : (
    t("roll")
  );
  const roll = { gameId, seat, n };
  const press = roller.busy ? undefined : (): void => roller.press({ kind: "roll", ...roll });
  return [{ label: roller.error ? common("tryAgain") : label, press, roll, colour }];
}

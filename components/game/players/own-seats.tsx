import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name } from "@/components/i18n/tags";
import { hasCards } from "@/lib/engine/traits";
import { HeldCards } from "../choices/hand";
import { useScene } from "../scene";
import { variablesOf } from "./paint";

/** In a crowd a player sees their own token and square. The others are on the projector, and in the menu. */
export function OwnSeats(): ReactElement {
  const t = useTranslations("game.players");
  const { game, standings, mySeats } = useScene();
  const { size } = game.board;
  return (
    <ul aria-label={t("label")} className="game-players own-seats">
      {standings
        .filter(({ seat }) => mySeats.includes(seat.seat))
        .map(({ seat, active }) => (
          <li key={seat.id} aria-current={active || undefined} className="own-seat" style={variablesOf(seat, size)}>
            <TokenIcon token={seat.token} name={seat.name} className="size-[3.25em]" />
            <p className="min-w-0 grow basis-20">
              <Name className="font-display font-semibold text-[1.375em]">{seat.name}</Name>
              <span className="block font-bold text-[0.875em]">
                {hasCards(game.rules) && <HeldCards rules={game.rules} seat={seat} />}
                {seat.position === size ? t("finished") : t("toGo", { count: size - seat.position })}
              </span>
            </p>
            <p className="own-square">{t.rich("own", { square: seat.position, big: (square) => <b>{square}</b> })}</p>
          </li>
        ))}
    </ul>
  );
}

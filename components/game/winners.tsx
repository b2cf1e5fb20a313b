import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Names } from "./names";

type Props = { game: { seats: readonly { seat: number; name: string }[]; winners: readonly number[] } };

/** "Ada wins!" */
export function Winners({ game }: Props): ReactElement {
  const t = useTranslations("game");
  const winners = game.seats.filter(({ seat }) => game.winners.includes(seat));
  return <>{t.rich("winners", { count: winners.length, who: () => <Names of={winners} /> })}</>;
}

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import type { Game, Seat } from "@/lib/contracts/game";
import { isForLittleOnes } from "@/lib/engine/traits";
import { Names } from "./names";

type Ended = Pick<Game, "board" | "rules" | "winners"> & { seats: readonly Pick<Seat, "seat" | "name" | "position">[] };

/** The message that stands for the winners' names in a game for little ones. */
export function cheerFor({ rules, board, seats }: Ended): "allHome" | "wellPlayed" | null {
  if (!isForLittleOnes(rules)) return null;
  return seats.every(({ position }) => position === board.size) ? "allHome" : "wellPlayed";
}

/** "Ada wins!" */
export function Winners({ game }: { game: Ended }): ReactElement {
  const t = useTranslations("game");
  const cheer = cheerFor(game);
  const winners = game.seats.filter(({ seat }) => game.winners.includes(seat));
  return <>{cheer ? t(cheer) : t.rich("winners", { count: winners.length, who: () => <Names of={winners} /> })}</>;
}

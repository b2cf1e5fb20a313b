import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "@/lib/contracts/game";
import type { Outcome } from "@/lib/games/outcome";
import { Names } from "./names";

type Ended = { outcome: Outcome | null; seats: readonly Pick<Seat, "seat" | "name">[] };

/** An outcome as a headline, such as "Ada wins!" or "Everyone is home!" */
export function Winners({ game: { outcome, seats } }: { game: Ended }): ReactNode {
  const t = useTranslations("game");
  if (!outcome || outcome.kind === "called-off") return null;
  if (outcome.kind !== "won") return t(`outcome.${outcome.kind}`);
  const winners = seats.filter(({ seat }) => outcome.winners.includes(seat));
  return t.rich("winners", { count: winners.length, who: () => <Names of={winners} /> });
}

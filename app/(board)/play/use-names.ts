import { useTranslations } from "next-intl";
import { useCallback } from "react";
import { withDistinctNames } from "@/lib/contracts/distinct-names";

type Player = { name: string; botLevel: string | null };

/** Gives whoever has no name one in the page's language: "Player 2", "Bot 1". A second Sam is "Sam 2". */
export function useNames(): <Named extends Player>(players: readonly Named[]) => Named[] {
  const t = useTranslations("play");
  return useCallback(
    (players) =>
      withDistinctNames(
        players.map((player, index) => {
          const number = players.slice(0, index + 1).filter(({ botLevel }) => !botLevel === !player.botLevel).length;
          return {
            ...player,
            name: player.name.trim() || (player.botLevel ? t("bot", { number }) : t("player", { number })),
          };
        }),
      ),
    [t],
  );
}

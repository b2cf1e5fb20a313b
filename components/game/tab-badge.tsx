import { useTranslations } from "next-intl";
import { type ReactElement, useEffect } from "react";
import { usePageVisible } from "@/components/board/motion/use-page-visible";
import { isolate } from "@/lib/i18n/text";
import { useScene } from "./scene";

/** The root layout holds the one icon link, for as long as the tab lives. */
function showIcon(path: string): void {
  document.querySelector('link[rel="icon"]')?.setAttribute("href", path);
}

/** The tab's title and icon, which say when it is the viewer's turn. */
export function TabBadge(): ReactElement {
  const t = useTranslations("game.tab");
  const common = useTranslations("common");
  const { game, situation, mySeats } = useScene();
  // A hidden tab plays no moves, so there the game itself has to tell.
  const yourTurn = usePageVisible()
    ? situation.kind === "roll" || situation.kind === "choose"
    : mySeats.some((seat) => game.toMove.includes(seat));
  useEffect(() => {
    if (!yourTurn) return;
    showIcon("/icons/your-turn.svg");
    return () => showIcon("/icon.svg");
  }, [yourTurn]);
  const name = game.name ? isolate(game.name) : !yourTurn && t("game");
  return <title>{[yourTurn && t("yourTurn"), name, common("appName")].filter(Boolean).join(" · ")}</title>;
}

import type { ReactElement } from "react";
import { usePageVisible } from "@/components/board/motion/use-page-visible";
import { useScene } from "./scene";

/** The tab's title and icon, which say when it is the viewer's turn. The page's metadata leaves both to this. */
export function TabBadge(): ReactElement {
  const { game, situation, mySeats } = useScene();
  // A hidden tab plays no moves, so there the game itself has to tell.
  const yourTurn = usePageVisible()
    ? situation.kind === "roll" || situation.kind === "choose"
    : mySeats.some((seat) => game.toMove.includes(seat));
  return (
    <>
      <title>{`${yourTurn ? "Your turn" : "Game"} · Snakes and Ladders`}</title>
      <link
        key={String(yourTurn)}
        rel="icon"
        type="image/svg+xml"
        href={yourTurn ? "/icons/your-turn.svg" : "/icon.svg"}
      />
    </>
  );
}

import { type ReactElement, useState } from "react";
import { WinChances } from "@/components/odds/win-chances";
import { Skeleton } from "@/components/ui/skeleton";
import type { Game } from "@/lib/contracts/game";
import { useScene } from "../scene";

/** The odds of the last position that the board has shown in full, so that they give no roll away. */
export function ShownChances(): ReactElement {
  const { game, playback } = useScene();
  const [shown, setShown] = useState<Game>();
  if (shown !== game && playback.shownSeq >= game.lastSeq) setShown(game);
  return shown ? <WinChances game={shown} /> : <Skeleton className="h-32" />;
}

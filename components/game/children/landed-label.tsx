import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { useScene } from "../scene";
import { isByPerson, labelReached } from "./landing";

const LONGEST_IN_HUGE_LETTERS = 20;

/** The words that someone has landed on, large. They outlast the bots' rolls, so that there is time to read them. */
export function LandedLabel(): ReactElement | null {
  const common = useTranslations("common");
  const { game, playback, situation } = useScene();
  const [closedSeq, setClosedSeq] = useState<number>();
  const { latest, shownMoves } = playback;
  const move = latest && isByPerson(game, latest) ? latest : shownMoves.findLast((shown) => isByPerson(game, shown));
  const label = move && labelReached(game, move);
  const seat = move && game.seats[move.seat];
  if (!label || !seat || move.seq === closedSeq || situation.kind === "finished") return null;
  const size = label.text.length > LONGEST_IN_HUGE_LETTERS ? "text-xl" : "text-3xl";
  return (
    <div role="status" className="flex items-center gap-2 rounded-control bg-note-soft py-1 ps-3">
      <TokenIcon token={seat.token} name={seat.name} className="size-8 shrink-0" />
      <Name className={`wrap-anywhere min-w-0 grow text-center font-bold leading-tight ${size}`}>{label.text}</Name>
      <Button variant="quiet" size="icon" aria-label={common("close")} onClick={() => setClosedSeq(move.seq)}>
        <X />
      </Button>
    </div>
  );
}

import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type CSSProperties, type ReactElement, useEffect, useId, useRef } from "react";
import { Button } from "@/components/ui/button";
import { winnersIn } from "@/lib/games/outcome";
import { audienceOf, isCrowd } from "../audience";
import { useScene } from "../scene";
import { Winners } from "../winners";
import { Confetti } from "./confetti";
import { DeviceSteps } from "./next-steps";
import { Podium } from "./podium";
import { Results } from "./results";
import "./victory.css";

function HowItWasWon(): ReactElement | null {
  const t = useTranslations("victory");
  const { seats, outcome, board } = useScene().game;
  const winners = winnersIn(outcome);
  const first = seats.find(({ seat }) => winners.includes(seat));
  if (!first) return null;
  const alone = seats.every((seat) => seat === first || seat.resigned);
  const how = first.position === board.size ? (winners.length > 1 ? "tie" : "home") : alone ? "last" : "furthest";
  return <p>{t(`how.${how}`, { turns: first.turns, square: first.position })}</p>;
}

/** The one moment that fills the screen. Closing it shows the board as the game left it. */
export function Victory({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTranslations("victory");
  const common = useTranslations("common");
  const scene = useScene();
  const { game, actor, device, you } = scene;
  const winners = winnersIn(game.outcome);
  const together = winners.length === 0;
  const won = you !== undefined && winners.includes(you);
  const letters = won || together ? 1 : winners.map((seat) => game.seats[seat]?.name).join().length;
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      className="victory"
      data-audience={audienceOf(scene)}
      data-crowd={isCrowd(game)}
      // React bubbles `close` up from a dialog inside this one.
      onClose={(event) => event.target === event.currentTarget && onClose()}
    >
      <div className="victory-stage">
        {/* The focus starts here, where a key that was meant for Roll does nothing. */}
        <hgroup tabIndex={-1}>
          <p className="victory-over">{game.cutShort === "time" ? t("timeUp") : t("gameOver")}</p>
          <h2
            id={titleId}
            className="short-names"
            style={{ "--letters": letters, "--winners": winners.length } as CSSProperties}
          >
            {won ? t("youWin") : <Winners game={game} />}
          </h2>
          <HowItWasWon />
        </hgroup>
        <Button
          variant="quiet"
          size="icon"
          aria-label={common("close")}
          className="absolute end-3 top-3 text-inherit!"
          onClick={() => dialog.current?.close()}
        >
          <X />
        </Button>
        <Podium seats={game.seats} together={together} />
      </div>
      <div className="victory-side">
        {/* The list comes last, so that a tap that was meant for Roll lands on it and not on a button. */}
        {actor && scene.additions?.steps}
        {device && <DeviceSteps device={device} />}
        <Results />
      </div>
      <Confetti />
    </dialog>
  );
}

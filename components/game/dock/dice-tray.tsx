import type { ReactElement } from "react";
import { Die } from "@/components/board/die";
import { offersChoices } from "@/lib/engine/traits";
import { useScene } from "../scene";

const sizes = ["size-15", "size-12", "size-9"];

export function DiceTray({ tumbling }: { tumbling: boolean }): ReactElement {
  const { game, playback, situation, mySeats } = useScene();
  const { dice, faces } = game.rules;
  // A throw that waits for an answer has no move yet.
  const decision = situation.kind === "choose" ? situation.seat.waiting : null;
  const asked = decision?.kind === "answer" && { values: decision.dice, chosen: decision.chosen, tumbling: false };
  const shown = asked || playback.dice;
  // In rounds the viewer's roll can be queued behind others, and their dice keep tumbling until it comes up.
  const queued = situation.kind === "moving" && situation.seat && situation.seat.seat !== playback.mover;
  const waiting = queued && !offersChoices(game.rules) && mySeats.includes(situation.seat?.seat ?? -1);
  const rolling = tumbling || waiting || shown?.tumbling;
  return (
    <div className="flex shrink-0 items-center gap-1">
      {[0, 1, 2].slice(0, dice).map((index) => (
        <Die
          key={index}
          value={shown?.values[index] ?? null}
          faces={faces}
          tumbling={rolling}
          className={`${sizes[dice - 1]} lg:size-18 ${!rolling && (shown?.chosen ?? index) !== index ? "opacity-35" : ""}`}
        />
      ))}
    </div>
  );
}

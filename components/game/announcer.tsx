import { useFormatter, useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { whoIs } from "@/components/board/words/describe-move";
import { MoveSentence } from "@/components/board/words/move-sentence";
import { tags } from "@/components/i18n/tags";
import { limits } from "@/lib/contracts/limits";
import { audienceOf } from "./audience";
import { useScene } from "./scene";

/** For screen readers: each move once, as it is shown, and then whose turn it is. */
export function Announcer(): ReactElement {
  const t = useTranslations("game.announce");
  const moves = useTranslations("moves");
  const format = useFormatter();
  const scene = useScene();
  const { game, playback, situation, mySeats, you } = scene;
  const { shownSeq, shownMoves } = playback;
  const [told, setTold] = useState({ after: shownSeq, until: shownSeq });
  if (shownSeq !== told.until) {
    // More than a move each at once is a skip, and whoever skips doesn't want to hear them all.
    const skipped = shownSeq - told.until > game.seats.length;
    const after = skipped ? shownSeq - game.seats.length : Math.max(told.after, shownSeq - limits.players.max);
    setTold({ after, until: shownSeq });
  }
  const due = situation.kind === "roll" || situation.kind === "choose" ? situation.seat : null;
  const heard = shownMoves
    .slice(told.after)
    .filter(({ seat }) => audienceOf(scene) !== "pupil" || mySeats.includes(seat));
  const resigned = game.resignations.filter(({ afterSeq }) => afterSeq <= shownSeq);
  return (
    <div role="log" aria-label={t("label")} aria-relevant="additions" className="sr-only">
      {heard.map((move) => (
        <p key={move.seq}>
          <MoveSentence move={move} seats={game.seats} me={you} />
        </p>
      ))}
      {resigned.map(({ seat }) => (
        <p key={`resigned-${seat}`}>{moves.rich("resigned", { ...whoIs(seat, game.seats, you), ...tags })}</p>
      ))}
      {due?.waiting.kind === "roll" && (
        <p key={`turn-${due.seat}-${due.rolls}`}>
          {t.rich("toRoll", { ...whoIs(due.seat, game.seats, you), ...tags })}
        </p>
      )}
      {due && "dice" in due.waiting && due.waiting.kind !== "answer" && (
        <p key={`${due.waiting.kind}-${due.seat}-${due.rolls}`}>
          {t("thrown", { dice: format.list(due.waiting.dice.map(String)) })}
        </p>
      )}
      {situation.kind === "paused" && <p>{t("paused")}</p>}
    </div>
  );
}

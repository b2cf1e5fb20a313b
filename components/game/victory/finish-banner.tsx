import { PartyPopper } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { whoIs } from "@/components/board/words/describe-move";
import { tags } from "@/components/i18n/tags";
import { Names } from "../names";
import { useScene } from "../scene";
import { Confetti } from "./confetti";
import { type FinishLine, finishLineOf } from "./finish-line";

function Outlook({ line: { beatenBy, chasers } }: { line: FinishLine }): ReactNode {
  const t = useTranslations("victory.line");
  const { game, you } = useScene();
  if (beatenBy) return t.rich("beaten", { name: beatenBy.name, turns: beatenBy.turns, ...tags });
  const chaser = chasers.find(({ seat }) => seat.seat === you) ?? (chasers.length === 1 ? chasers[0] : undefined);
  if (chaser) {
    const { seat, turns, aim } = chaser;
    return t.rich("chase", { ...whoIs(seat.seat, game.seats, you), turns, aim, ...tags });
  }
  if (chasers.length === 0) return t("settling");
  return t.rich("chasers", { who: () => <Names of={chasers.map(({ seat }) => seat)} /> });
}

/** Celebrates reaching the last square while the game goes on, and explains why it isn't over. */
export function FinishBanner(): ReactElement | null {
  const t = useTranslations("victory.line");
  const common = useTranslations("common");
  const { game, playback, mySeats, you } = useScene();
  const line = game.rules.order === "rounds" ? finishLineOf(playback.seats, game.board.size, mySeats) : null;
  const placed = playback.seats.find(({ seat, position }) => seat === you && position === game.board.size);
  const seat = placed ?? line?.finisher;
  if (!seat) return null;
  return (
    <div
      role="status"
      className="flex items-center gap-2.5 rounded-control bg-good-soft px-3 py-2 leading-tight max-lg:text-sm"
    >
      <PartyPopper className="size-6 text-good" />
      <p className="min-w-0">
        <strong>{t.rich("madeIt", { ...whoIs(seat.seat, game.seats, you), turns: seat.turns, ...tags })}</strong>{" "}
        {seat.place !== null
          ? t("placed", { place: common("place", { place: seat.place }) })
          : line && <Outlook line={line} />}
      </p>
      {mySeats.includes(seat.seat) && <Confetti key={seat.id} />}
    </div>
  );
}

/** For little ones: whoever came home last is cheered on every screen, and nobody is given a place. */
export function HomeBanner(): ReactElement | null {
  const t = useTranslations("victory.line");
  const { game, playback, you } = useScene();
  const seat = game.seats[playback.shownMoves.findLast(({ to }) => to === game.board.size)?.seat ?? -1];
  if (!seat) return null;
  return (
    <div role="status" className="flex items-center gap-2.5 rounded-control bg-good-soft px-3 py-1.5">
      <TokenIcon token={seat.token} name={seat.name} className="size-10" />
      <p className="min-w-0 grow font-display font-semibold text-lg leading-tight">
        {t.rich("home", { ...whoIs(seat.seat, game.seats, you), ...tags })}
      </p>
      <PartyPopper className="size-6 text-good" />
      <Confetti key={seat.id} />
    </div>
  );
}

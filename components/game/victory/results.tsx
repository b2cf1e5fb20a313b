import { useLocale, useTranslations } from "next-intl";
import { type CSSProperties, type ReactElement, useMemo } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name } from "@/components/i18n/tags";
import type { Seat } from "@/lib/contracts/game";
import { isForLittleOnes } from "@/lib/engine/traits";
import { audienceOf } from "../audience";
import { useScene } from "../scene";
import { type Highlight, highlightsOf } from "./highlights";

function Result({ seat, highlight, ranked }: { seat: Seat; highlight?: Highlight; ranked: boolean }): ReactElement {
  const t = useTranslations("victory");
  const common = useTranslations("common");
  const { game, you } = useScene();
  const { name, token, place, position: square } = seat;
  const remarks = [
    seat.seat === you && common("you"),
    ranked && (seat.resigned ? t("resigned") : place !== null && common("place", { place })),
    ranked && game.rematchOf !== null && t("wins", { count: game.score[seat.seat] ?? 0 }),
  ].filter(Boolean);
  return (
    <li data-winner={isForLittleOnes(game.rules) ? !seat.resigned : game.winners.includes(seat.seat)}>
      <TokenIcon token={token} name={name} className="size-[2.5em]" />
      <div className="min-w-0 grow">
        <p>
          <Name className="font-display font-semibold text-[1.125em]">{name}</Name>{" "}
          <span className="whitespace-nowrap font-bold text-[0.8125em] text-muted">{remarks.join(" · ")}</span>
        </p>
        {highlight && (
          <p className="text-[0.875em] text-muted">
            {t(`highlight.${highlight.kind}`, { value: highlight.value, to: highlight.to ?? 0 })}
          </p>
        )}
      </div>
      <p className="result-square" data-home={square === game.board.size} data-tile={seat.seat % 4}>
        {t.rich("square", { square, small: (word) => <small>{word}</small> })}
      </p>
    </li>
  );
}

/** A final square and a highlight for each. A pupil gets only their own, and a projector lists by name, not by place. */
export function Results(): ReactElement {
  const t = useTranslations("victory");
  const locale = useLocale();
  const scene = useScene();
  const { game, playback, mySeats } = scene;
  const highlights = useMemo(() => highlightsOf(game, playback.shownMoves), [game, playback.shownMoves]);
  const audience = audienceOf(scene);
  const ranked = audience === "players" && !isForLittleOnes(game.rules);
  const listed = game.seats
    .filter(({ seat }) => audience !== "pupil" || mySeats.includes(seat))
    .sort((a, b) => (ranked ? Number(a.place) - Number(b.place) : a.name.localeCompare(b.name, locale)));
  return (
    <ul
      aria-label={t("results")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
      tabIndex={0}
      className="results"
      style={{ "--rows": Math.ceil(listed.length / 3) } as CSSProperties}
    >
      {listed.map((seat) => (
        <Result key={seat.id} seat={seat} highlight={highlights[seat.seat]} ranked={ranked} />
      ))}
    </ul>
  );
}

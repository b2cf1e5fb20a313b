import { ChevronDown } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type CSSProperties, type ReactElement, type RefObject, useEffect, useMemo, useRef, useState } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name } from "@/components/i18n/tags";
import type { Seat } from "@/lib/contracts/game";
import { resultFor } from "@/lib/games/outcome";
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
    <li data-winner={!seat.resigned && resultFor(game.outcome, seat.seat) !== "lost"}>
      <TokenIcon token={token} name={name} className="size-[2.5em]" />
      <div className="min-w-0 grow">
        <p className="flex flex-wrap items-baseline gap-x-[0.4em]">
          <Name className="min-w-0 font-display font-semibold text-[1.125em]">{name}</Name>
          {remarks.map((remark) => (
            <span key={String(remark)} className="result-remark">
              {remark}
            </span>
          ))}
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

/** Phones show no scrollbar until a list is scrolled. */
function useMoreBelow(list: RefObject<HTMLElement | null>): boolean {
  const [more, setMore] = useState(false);
  useEffect(() => {
    const element = list.current;
    if (!element) return;
    const look = (): void => setMore(element.scrollHeight - element.scrollTop - element.clientHeight > 4);
    const sizes = new ResizeObserver(look);
    for (const watched of [element, ...element.children]) sizes.observe(watched);
    element.addEventListener("scroll", look);
    return () => {
      sizes.disconnect();
      element.removeEventListener("scroll", look);
    };
  }, [list]);
  return more;
}

/** A final square and a highlight for each. A pupil gets only their own, and a projector lists by name, not by place. */
export function Results(): ReactElement {
  const t = useTranslations("victory");
  const locale = useLocale();
  const scene = useScene();
  const { game, playback, mySeats } = scene;
  const highlights = useMemo(() => highlightsOf(game, playback.shownMoves), [game, playback.shownMoves]);
  const audience = audienceOf(scene);
  const ranked = audience === "players" && game.outcome?.kind === "won";
  const listed = game.seats
    .filter(({ seat }) => audience !== "pupil" || mySeats.includes(seat))
    .sort((a, b) => (ranked ? Number(a.place) - Number(b.place) : a.name.localeCompare(b.name, locale)));
  const list = useRef<HTMLUListElement>(null);
  const more = useMoreBelow(list);
  return (
    <div className="results-frame" data-more={more}>
      <ul
        ref={list}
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
      {more && <ChevronDown className="results-more" />}
    </div>
  );
}

import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { MoveSentence } from "@/components/board/words/move-sentence";
import { tags } from "@/components/i18n/tags";
import { hasOnlyFreedSeats } from "@/lib/games/absence";
import { policyOf } from "@/lib/games/policy";
import { useScene } from "../scene";

function Words({ tumbling }: { tumbling: boolean }): ReactNode {
  const t = useTranslations("game.detail");
  const dock = useTranslations("dock");
  const { game, playback, situation, actor, you, isHost, additions } = useScene();
  if (situation.kind === "finished") {
    const invited = game.rematch?.invited.some((userId) => userId === actor?.userId);
    return game.rematch && invited ? t.rich("rematch", { name: game.rematch.offeredBy, ...tags }) : t("over");
  }
  if (situation.kind === "cancelled") return t("cancelled");
  if (game.status === "lobby") return t("lobby", { count: game.seats.length });
  if (game.paused && hasOnlyFreedSeats(policyOf(game.origin), game.seats)) return t("namesFree");
  if (game.paused?.by === "away") return t("allAway");
  if (situation.kind === "paused") return isHost ? t("pausedByYou") : (additions?.whilePaused ?? t("paused"));
  if (situation.kind === "choose" && situation.seat.waiting.kind === "card" && !tumbling) return dock("cardHint");
  const { latest, dice, mover } = playback;
  if (!latest) return t("goal", { size: game.board.size });
  // Beside a player's new throw, their last one would read as a wrong account of it.
  const outdated = mover === latest.seat ? dice?.seat === mover : tumbling && latest.seat === you;
  return !outdated && <MoveSentence move={latest} seats={game.seats} me={you} />;
}

/** The line under the headline. It has a fixed height, so that the board above never shifts. */
export const detailStyle = "h-9 text-sm leading-4.5 line-clamp-2 lg:h-11 lg:text-base lg:leading-5.5";

export function Detail({ error, tumbling }: { error: string | null | undefined; tumbling: boolean }): ReactElement {
  return error ? (
    <p key="error" role="alert" className={`${detailStyle} font-bold text-danger`}>
      {error}
    </p>
  ) : (
    <p className={`${detailStyle} short-names text-muted max-[22rem]:text-[0.8125rem]`}>
      <Words tumbling={tumbling} />
    </p>
  );
}

import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { whoIs } from "@/components/board/words/describe-move";
import { tags } from "@/components/i18n/tags";
import { useScene } from "../scene";
import { Winners } from "../winners";

function Words(): ReactNode {
  const t = useTranslations("game.headline");
  const moves = useTranslations("moves");
  const { game, situation, you } = useScene();
  switch (situation.kind) {
    case "catching-up":
      return t("catchingUp");
    case "finished":
      return <Winners game={game} />;
    case "cancelled":
    case "paused":
    case "away":
      return t(situation.kind);
    case "moving":
      if (!situation.seat) return t("rolling");
      return moves.rich("rolling", { ...whoIs(situation.seat.seat, game.seats, you), ...tags });
    case "waiting":
      if (game.status === "lobby") return t("lobby");
      return t.rich("waitingFor", { count: situation.seats.length, name: situation.seats[0]?.name ?? "", ...tags });
    default: {
      const { seat, streak, waiting } = situation.seat;
      // A decision's headline is the message named after its kind.
      const key = waiting.kind !== "roll" ? waiting.kind : streak > 0 ? "again" : "turn";
      return t.rich(key, { ...whoIs(seat, game.seats, you), ...tags });
    }
  }
}

export function Headline(): ReactElement {
  return (
    <h2 className="game-headline short-names text-lg leading-7 min-[22.5rem]:text-xl lg:text-2xl lg:leading-8">
      <Words />
    </h2>
  );
}

import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { Names } from "@/components/game/names";
import { Winners } from "@/components/game/winners";
import { tags } from "@/components/i18n/tags";
import { LocalTime } from "@/components/ui/local-time";
import type { ListedGame } from "@/lib/contracts/game";

type Props = { game: ListedGame; viewerId: string };

/** It ended while the viewer was away, so its card doesn't give the result away. */
export function endedUnseen({ shelf, seenSeq, lastSeq }: ListedGame): boolean {
  return shelf === "over" && seenSeq < lastSeq;
}

function LobbyNews({ game, viewerId }: Props): ReactNode {
  const t = useTranslations("home.news");
  const { invited, declined, seats, host, shelf, board } = game;
  const expected = invited.reduce((count, { localPlayers }) => count + 1 + localPlayers.length, 0);
  if (shelf === "invited") return t("invitation", { players: seats.length + expected, squares: board.size });
  if (invited.length > 0) return t.rich("joining", { who: () => <Names of={invited} /> });
  if (host?.userId !== viewerId) return t("hostStarts");
  if (declined.length > 0) return t.rich("declined", { count: declined.length, who: () => <Names of={declined} /> });
  return seats.length > 1 ? t("ready") : t("alone");
}

function PlayNews({ game: { seats, toMove, paused, shelf }, viewerId }: Props): ReactNode {
  const t = useTranslations("home.news");
  if (paused) return t(`paused.${paused.by}`);
  const movers = seats.filter(({ seat }) => toMove.includes(seat));
  const mine = shelf === "your-turn" ? movers.find(({ userId }) => userId === viewerId) : undefined;
  if (!mine) return t.rich("rolling", { who: () => <Names of={movers} /> });
  const { kind, name, position: square, turnsLeft: turns, deadline } = mine;
  return (
    <>
      {kind === "local" ? t.rich("rollFor", { name, square, ...tags }) : t("roll", { turns, square })}{" "}
      {deadline && t.rich("deadline", { when: () => <LocalTime at={deadline} format="relative" /> })}
    </>
  );
}

function EndNews({ game, viewerId }: Props): ReactNode {
  const t = useTranslations("home.news");
  const { seats, outcome, endedAt } = game;
  const when = (): ReactNode => endedAt && <LocalTime at={endedAt} format="relative" />;
  if (endedUnseen(game)) return t("unseen");
  if (outcome?.kind === "called-off") return t.rich("calledOff", { when });
  if (outcome?.kind !== "won") return <Winners game={game} />;
  const first = seats.filter(({ seat }) => outcome.winners.includes(seat));
  if (first.some(({ userId, kind }) => userId === viewerId && kind !== "local")) return t.rich("youWon", { when });
  return t.rich("won", { count: first.length, who: () => <Names of={first} />, when });
}

/** One line on where a game stands. */
export function GameNews(props: Props): ReactElement {
  const t = useTranslations("home.news");
  const { game, viewerId } = props;
  if (game.shelf === "over") return <EndNews {...props} />;
  if (game.claims.length > 0 && game.host?.userId === viewerId) return <>{t("claim")}</>;
  return game.status === "lobby" ? <LobbyNews {...props} /> : <PlayNews {...props} />;
}

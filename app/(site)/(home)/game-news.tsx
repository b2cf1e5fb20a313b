import type { ReactElement, ReactNode } from "react";
import { Names } from "@/components/game/names";
import { LocalTime } from "@/components/ui/local-time";
import type { ListedGame } from "@/lib/contracts/game";

function lobbyNews({ invited, seats, host, shelf, rules, board }: ListedGame, viewerId: string): ReactNode {
  if (shelf === "invited") {
    return `${seats.length + invited.length} players, ${board.size} squares${rules.order === "rounds" ? ", in rounds" : ""}.`;
  }
  if (invited.length > 0) {
    return (
      <>
        Waiting for <Names of={invited} /> to join.
      </>
    );
  }
  if (host?.userId !== viewerId) return "Waiting for the host to start.";
  return seats.length > 1 ? "Everyone is here. Start the game!" : "Invite someone to play.";
}

function playNews({ seats, toMove, paused, shelf, rules }: ListedGame, viewerId: string): ReactNode {
  if (paused) return paused.by === "away" ? "Paused until someone comes back." : "Paused by the host.";
  const movers = seats.filter(({ seat }) => toMove.includes(seat));
  const mine = shelf === "your-turn" ? movers.find(({ userId }) => userId === viewerId) : undefined;
  if (!mine) {
    return (
      <>
        Waiting for <Names of={movers} /> to roll.
      </>
    );
  }
  return (
    <>
      {mine.kind === "local" && (
        <>
          Roll for <bdi>{mine.name}</bdi>,{" "}
        </>
      )}
      {mine.kind !== "local" &&
        (rules.order === "rounds" && mine.turnsLeft > 1 ? `${mine.turnsLeft} turns to take, ` : "Roll ")}
      {mine.position === 0 ? "from the start." : `from square ${mine.position}.`}
      {mine.deadline && (
        <>
          {" "}
          Time is up <LocalTime at={mine.deadline} format="relative" />.
        </>
      )}
    </>
  );
}

function endNews({ seats, winners, endedAt }: ListedGame, viewerId: string): ReactNode {
  const first = seats
    .filter(({ seat }) => winners.includes(seat))
    .map((seat) => (seat.userId === viewerId && seat.kind !== "local" ? { name: "You" } : seat));
  return (
    <>
      <Names of={first} /> {first.length > 0 ? "won" : "Called off"}{" "}
      {endedAt && <LocalTime at={endedAt} format="relative" />}.
    </>
  );
}

/** One line on where a game stands. */
export function GameNews({ game, viewerId }: { game: ListedGame; viewerId: string }): ReactElement {
  if (game.shelf === "over") return <>{endNews(game, viewerId)}</>;
  if (game.claims.length > 0 && game.host?.userId === viewerId) return <>A guest asks for their seat back.</>;
  return <>{game.status === "lobby" ? lobbyNews(game, viewerId) : playNews(game, viewerId)}</>;
}

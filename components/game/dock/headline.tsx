import type { ReactElement, ReactNode } from "react";
import { Names } from "../names";
import { type Scene, useScene } from "../scene";

export function victoryWords({ game }: Pick<Scene, "game">): ReactNode {
  const winners = game.seats.filter(({ seat }) => game.winners.includes(seat));
  return (
    <>
      <Names of={winners} /> {winners.length > 1 ? "win!" : "wins!"}
    </>
  );
}

function wordsFor({ game, situation, you }: Scene): ReactNode {
  switch (situation.kind) {
    case "catching-up":
      return "While you were away";
    case "finished":
      return victoryWords({ game });
    case "cancelled":
      return "Game called off";
    case "paused":
      return "Paused";
    case "away":
      return "You are away";
    case "moving":
      if (!situation.seat) return "Rolling…";
      return situation.seat.seat === you ? (
        "You roll…"
      ) : (
        <>
          <bdi>{situation.seat.name}</bdi> rolls…
        </>
      );
    case "waiting":
      if (game.status === "lobby") return "Waiting for the start";
      return (
        <>
          Waiting for{" "}
          {situation.seats.length > 1 ? `${situation.seats.length} players` : <Names of={situation.seats} />}
        </>
      );
    default: {
      const { seat, name, streak } = situation.seat;
      if (seat === you) return situation.kind === "choose" ? "Pick a die" : streak > 0 ? "Roll again!" : "Your turn";
      return (
        <>
          <bdi>{name}</bdi>
          {situation.kind === "choose" ? ", pick a die" : streak > 0 ? ", roll again!" : "'s turn"}
        </>
      );
    }
  }
}

export function Headline(): ReactElement {
  return (
    <h2 className="truncate text-nowrap text-lg leading-7 min-[22.5rem]:text-xl lg:text-2xl lg:leading-8">
      {wordsFor(useScene())}
    </h2>
  );
}

import type { Game, Move, Seat } from "@/lib/contracts/game";

/** What the screen is about right now. It follows the animation, so it never gives a roll away. */
export type Situation =
  | { kind: "paused" | "finished" | "cancelled" }
  /** Missed moves are being shown. `seat` is the viewer's, if it can roll without waiting for them. */
  | { kind: "catching-up"; seat: Seat | undefined }
  /** A roll is being shown. Its seat is unknown while the move is still on its way here. */
  | { kind: "moving"; seat: Seat | undefined }
  | { kind: "roll" | "choose" | "away"; seat: Seat }
  | { kind: "waiting"; seats: Seat[] };

export type Progress = {
  shownSeq: number;
  /** The moves that have arrived but haven't been shown. */
  unshown: readonly Pick<Move, "seat">[];
  /** Those up to this seq were made while the viewer was away. */
  missedUntil: number;
};

export function situationOf(game: Game, mySeats: readonly number[], progress: Progress): Situation {
  const { shownSeq, unshown, missedUntil } = progress;
  const latest = onceShown(game, mySeats);
  if (shownSeq < missedUntil) return { kind: "catching-up", seat: latest.kind === "roll" ? latest.seat : undefined };
  if (shownSeq < game.lastSeq) {
    const own = unshown.find(({ seat }) => mySeats.includes(seat));
    // In rounds nobody waits for anyone else's animation, unless it is the last of the game.
    const move = game.rules.order === "rounds" ? (own ?? unshown[0]) : unshown[0];
    if (game.rules.order === "turns" || game.status !== "playing" || own) {
      return { kind: "moving", seat: move && game.seats[move.seat] };
    }
  }
  return latest;
}

function onceShown(game: Game, mySeats: readonly number[]): Situation {
  if (game.outcome) return { kind: game.outcome.kind === "called-off" ? "cancelled" : "finished" };

  const mine = game.seats.filter(({ seat }) => mySeats.includes(seat));
  const away = mine.find((seat) => seat.away && !seat.resigned && seat.position !== game.board.size);
  if (game.paused && !(away && game.paused.by === "away")) return { kind: "paused" };
  const due = mine.filter((seat) => !seat.away && game.toMove.includes(seat.seat));
  const seat = due.find(({ waiting }) => waiting.kind !== "roll") ?? due[0];
  if (seat) return { kind: seat.waiting.kind === "roll" ? "roll" : "choose", seat };
  if (away) return { kind: "away", seat: away };
  return { kind: "waiting", seats: game.seats.filter(({ seat }) => game.toMove.includes(seat)) };
}

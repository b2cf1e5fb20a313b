import type { Game, Move } from "@/lib/contracts/game";
import { type Label, labelOn } from "@/lib/engine/board";

export function isByPerson({ seats }: Pick<Game, "seats">, { seat }: Pick<Move, "seat">): boolean {
  return seats[seat]?.kind !== "bot";
}

/** The label where a move came to rest, or else the one where its snake or ladder began. */
export function labelReached({ board }: Pick<Game, "board">, { from, to, events }: Move): Label | undefined {
  const starts = events.flatMap((event) => (event.type === "climbed" || event.type === "slid" ? event.from : []));
  if (from === to && starts.length === 0) return undefined;
  for (const square of [to, ...starts.slice(0, 1)]) {
    const text = labelOn(board, square);
    if (text) return { square, text };
  }
  return undefined;
}

import { createHash } from "node:crypto";
import { standInFor } from "@/lib/contracts/stand-in-names";
import { usernameKey } from "@/lib/contracts/usernames";
import type { Board } from "@/lib/engine/board";
import { isOver, type SeatRow, type StoredGame } from "./stored-game";

// What a game can be found by. Once it is over these are stored with each of its members, so a search reads one table.

export type SearchTerms = { playerKeys: string[]; boardKey: string; words: string };

export const COMPUTER_KEY = "computer";

function shortHash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}

/** Without capitals or Latin accents. This isn't left to SQL, where `lower` depends on how the database was set up. */
export function foldText(text: string): string {
  return usernameKey(text)
    .replaceAll("ς", "σ")
    .normalize("NFD")
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, "")
    .normalize("NFC");
}

/**
 * The same for a player in every game. An account or a guest is their id. A child is a name on one person's device, and
 * a guest who was tidied away is only a name. Someone who was deleted or removed has none.
 */
export function playerKey({ kind, userId, name }: Pick<SeatRow, "kind" | "userId" | "name">): string | null {
  if (kind === "bot") return COMPUTER_KEY;
  if (kind !== "local" && userId) return userId;
  return standInFor(name) ? null : shortHash(`${userId} ${foldText(name)}`);
}

/** A game has its own copy of a board and not its name, so two boards are the same when their squares and jumps are. */
export function boardKey({ size, jumps }: Board): string {
  const ends = jumps.toSorted((a, b) => a.from - b.from).map(({ from, to }) => [from, to]);
  return shortHash(JSON.stringify([size, ends]));
}

export function searchTermsOf({ game, seats }: StoredGame): SearchTerms {
  // A game that is over isn't written again when an account changes its name, so there an account is found by its key.
  const named = seats.filter(
    ({ kind, userId, name }) => !standInFor(name) && !(isOver(game) && kind === "user" && userId),
  );
  return {
    playerKeys: [...new Set(seats.flatMap((seat) => playerKey(seat) ?? []))],
    boardKey: boardKey(game.board),
    words: foldText([game.name ?? "", ...named.map(({ name }) => name)].join(" ")),
  };
}

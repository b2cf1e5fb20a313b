import { policyOf } from "@/lib/games/policy";
import type { Game, GameUpdate, Move, Seat } from "./game";

// How a game's changes travel. Free of zod: the server makes a patch and the browser applies it.

/** What turns a game at version `follows` into the next. It never holds the board, the rules or the seed. */
export type GamePatch = {
  gameId: string;
  follows: number;
  /** Set when the host's list of games leaves this one out, as a teacher's does a lesson's tables. */
  unlisted?: true;
  changes: Partial<Omit<Game, "seats">>;
  /** One for each seat that the game now has. */
  seats: Partial<Seat>[];
  moves: Move[];
};

function isSame(one: unknown, other: unknown): boolean {
  return one === other || (typeof one === "object" && JSON.stringify(one) === JSON.stringify(other));
}

function changedFields<Fields extends object>(before: Fields | undefined, after: Fields): Partial<Fields> {
  const changed: Partial<Fields> = {};
  for (const name in after) if (!isSame(after[name], before?.[name])) changed[name] = after[name];
  return changed;
}

/** A patch can set a field, but has no way to take one away. */
function losesField(before: object | undefined, after: object): boolean {
  return Object.entries(before ?? {}).some(
    ([name, value]) => value !== undefined && Reflect.get(after, name) === undefined,
  );
}

/** Null for a change that a patch can't carry, such as a lobby's new board. Whoever needs that fetches the game. */
export function makePatch(before: Game, { game: after, moves }: GameUpdate): GamePatch | null {
  const withoutSeed = { ...after, seats: before.seats, fairness: { ...after.fairness, seed: before.fairness.seed } };
  const { board, rules, ...changes } = changedFields(before, withoutSeed);
  const lossy = losesField(before, after) || after.seats.some((seat, index) => losesField(before.seats[index], seat));
  if (board || rules || lossy || changes.fairness?.seed) return null;
  const seats = after.seats.map((seat, index) => changedFields(before.seats[index], seat));
  const unlisted = policyOf(after.origin).listedForHost ? undefined : true;
  return { gameId: after.id, follows: before.version, unlisted, changes, seats, moves };
}

/** The game after a patch, or the same game if it has that change already. Null if a change before it is missing. */
export function applyPatch<Held extends Game>(game: Held, { follows, changes, seats }: GamePatch): Held | null {
  if (follows !== game.version) return follows < game.version ? game : null;
  return {
    ...game,
    ...changes,
    // A seat that is new comes whole.
    seats: seats.map((changed, index) => ({ ...game.seats[index], ...changed }) as Seat),
  };
}

/** True of a game that a patch has ended. The rest of it is right, and a fetch brings the seed. */
export function lacksSeed({ status, fairness }: Game): boolean {
  return (status === "finished" || status === "cancelled") && fairness.seed === null;
}

/** A game's ETag is its version, so a page that has patched its way there can poll with it. */
export function etagOf(version: number): string {
  return `"${version}"`;
}

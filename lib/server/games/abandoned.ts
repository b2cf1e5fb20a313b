import { and, eq, inArray, notExists, or } from "drizzle-orm";
import { db } from "@/db/client";
import { games, moves } from "@/db/schema/games";
import { members } from "@/db/schema/members";
import { kindsWhere } from "@/lib/games/policy";
import { BULK, inFairTurn } from "@/lib/server/limits/fair-share";
import { changeGame } from "./change";

export const ABANDONED_JOB = "abandoned-games";

const GAMES_AT_A_TIME = 20;
const MOVES_AT_A_TIME = 200;

async function deleteGame(gameId: string): Promise<void> {
  const linked = await db()
    .select({ id: games.id })
    .from(games)
    .where(or(eq(games.rematchOf, gameId), eq(games.rematchId, gameId)));
  for (const { id } of linked) {
    await changeGame(id, ({ game }) => {
      if (game.rematchOf === gameId) game.rematchOf = null;
      if (game.rematchId === gameId) game.rematchId = game.rematchBy = null;
      return null;
    });
  }
  await db().delete(games).where(eq(games.id, gameId));
}

/** Gives whether any moves were left to delete. */
async function deleteSomeMoves(gameId: string): Promise<boolean> {
  const ofGame = eq(moves.gameId, gameId);
  const some = db().select({ seq: moves.seq }).from(moves).where(ofGame).orderBy(moves.seq).limit(MOVES_AT_A_TIME);
  const deleted = await db()
    .delete(moves)
    .where(and(ofGame, inArray(moves.seq, some)))
    .returning({ seq: moves.seq });
  return deleted.length === MOVES_AT_A_TIME;
}

/** Deletes games that no person can see any more, a little at a time. True when more may be waiting. */
export async function deleteAbandonedGames(): Promise<boolean> {
  const unseen = notExists(db().select().from(members).where(eq(members.gameId, games.id)));
  const notKept = kindsWhere(({ kept }) => !kept);
  const abandoned = await db()
    .select({ id: games.id })
    .from(games)
    .where(and(unseen, inArray(games.origin, notKept)))
    .limit(GAMES_AT_A_TIME);
  for (const { id } of abandoned) {
    while (await inFairTurn(ABANDONED_JOB, BULK, () => deleteSomeMoves(id)));
    await deleteGame(id);
  }
  return abandoned.length === GAMES_AT_A_TIME;
}

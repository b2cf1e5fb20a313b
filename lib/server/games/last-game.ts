import { and, desc, eq, isNotNull, isNull, or, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { games } from "@/db/schema/games";
import type { Game } from "@/lib/contracts/game";
import type { NewGameInput } from "@/lib/contracts/game-inputs";
import { presetBoards } from "@/lib/engine/presets";
import { defaultRules } from "@/lib/engine/rules";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { sourceOfCopy } from "@/lib/server/questions/copies";
import { loadGame } from "./load";
import { seatsOf } from "./stored-game";

export type LastGame = Pick<Game, "board" | "rules" | "pace" | "turnLimit"> &
  Required<Pick<NewGameInput, "bots" | "botLevel" | "hostPlays" | "localPlayers" | "deck">>;

/** How someone last set a game up, on any device. Rematches, a group's games and one-tap games against the computer don't count. */
export async function readLastGame(viewer: Viewer): Promise<LastGame | null> {
  const ownRules = sql`not ${JSON.stringify(defaultRules)}::text::jsonb @> ${games.rules}`;
  const ownBoard = sql`not ${JSON.stringify(presetBoards.classic)}::text::jsonb @> ${games.board}`;
  const wasSetUp = or(isNotNull(games.pace), isNotNull(games.turnLimit), ownRules, ownBoard);
  const [last] = await db()
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.hostId, viewer.id), eq(games.origin, "friendly"), isNull(games.rematchOf), wasSetUp))
    .orderBy(desc(games.ordinal))
    .limit(1);
  const stored = last && (await loadGame(last.id));
  if (!stored) return null;
  const { board, rules, pace, turnLimit } = stored.game;
  const bots = stored.seats.filter(({ kind }) => kind === "bot");
  const own = seatsOf(stored, viewer.id);
  return {
    board,
    rules,
    pace,
    turnLimit,
    deck: stored.deck ? await sourceOfCopy(viewer, stored.deck.id) : null,
    bots: bots.length,
    botLevel: bots[0]?.botLevel ?? "easy",
    hostPlays: own.some(({ kind }) => kind !== "local"),
    localPlayers: own.filter(({ kind }) => kind === "local").map(({ name }) => name),
  };
}

import { setTimeout as sleep } from "node:timers/promises";
import { and, desc, eq, gte, inArray } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { endedGames, games } from "@/db/schema/games";
import { members } from "@/db/schema/members";
import { stories, trackRecords } from "@/db/schema/replays";
import type { Move } from "@/lib/contracts/game";
import { outcomeOf } from "@/lib/games/outcome";
import { followMove, type Story, startRace, storyOf } from "@/lib/games/story";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { loadGame } from "@/lib/server/games/load";
import { forEachPage } from "@/lib/server/games/moves";
import { saveMembers } from "@/lib/server/games/save";
import { memberIds, type StoredGame } from "@/lib/server/games/stored-game";
import { compute } from "@/lib/server/odds/compute";
import { failureFor } from "@/lib/server/platform/guard";
import { inQueue } from "@/lib/server/platform/queues";

// A game's moves are read once, after it has ended. Lists and totals read only the story that is written here.

const GAMES_AT_A_TIME = 20;
/** Luck needs all of a game's moves in memory at once. This is some 4,000 of them. */
const MOST_PAGES_FOR_LUCK = 8;
const LONGEST_WAIT_MS = 1000;

/** Null when the server is too busy to work out the luck just now. */
async function readStory({ game, seats }: StoredGame, viewer: Viewer | null): Promise<Story | null> {
  const { board, rules } = game;
  const race = startRace(seats.length, rules.start);
  const pages: Move[][] = [];
  await forEachPage({ viewer }, game.id, (moves) => {
    for (const move of moves) followMove(race, move);
    if (pages.length <= MOST_PAGES_FOR_LUCK) pages.push(moves);
  });
  const outcome = outcomeOf(game, seats);
  const hasLuck =
    outcome?.kind === "won" && seats.length > 1 && game.lastSeq > 0 && pages.length <= MOST_PAGES_FOR_LUCK;
  const input = { setup: { board, rules }, players: seats.length, moves: pages.flat() };
  const review = hasLuck ? await compute({ name: "review", input }, "request") : null;
  if (review?.ok === false && review.error.code === "unavailable") return null;
  const luck = review?.ok ? review.value.seats.map((seat) => Math.round(seat.luck * 10) / 10) : null;
  const finishes = seats.map(({ resignedAt }) => ({ resigned: resignedAt !== null }));
  return storyOf({ board, rules, outcome, seats: finishes }, race, luck);
}

/** They would be added up again when next read, but must keep no trace of a deleted player until then. */
async function dropTrackRecords(tx: Database, stored: StoredGame): Promise<void> {
  const { endedAt } = stored.game;
  if (!endedAt) return;
  await tx
    .delete(trackRecords)
    .where(and(inArray(trackRecords.userId, [...memberIds(stored)]), gte(trackRecords.endedAt, endedAt)));
}

/** False when it has to be tried again. The members are saved too, which gives a game of an earlier release its search terms. */
function writeStory(gameId: string, viewer: Viewer | null): Promise<boolean> {
  const isDue = eq(endedGames.gameId, gameId);
  return inQueue(`story ${gameId}`, async () => {
    const stored = (await db().$count(endedGames, isDue)) > 0 && (await loadGame(gameId));
    if (!stored) return true;
    const [written] = await db().select().from(stories).where(eq(stories.gameId, gameId));
    const story = written?.story ?? (await readStory(stored, viewer));
    if (!story) return false;
    return db().transaction(async (tx) => {
      const unchanged = and(eq(games.id, gameId), eq(games.version, stored.game.version));
      const locked = await tx.select({ id: games.id }).from(games).where(unchanged).for("no key update");
      if (locked.length === 0) return false;
      await tx.delete(endedGames).where(isDue);
      await tx.insert(stories).values({ gameId, story }).onConflictDoNothing();
      await saveMembers(tx, stored);
      await dropTrackRecords(tx, stored);
      return true;
    });
  });
}

/** Gives how many were written. One that fails holds up no other. */
async function writeStories(found: { id: string }[], viewer: Viewer | null): Promise<number> {
  let written = 0;
  for (const { id } of found) if ((await writeStory(id, viewer).catch(failureFor)) === true) written++;
  return written;
}

/** The worker's job. True when more may be waiting. */
export async function writeDueStories(): Promise<boolean> {
  const due = await db().select({ id: endedGames.gameId }).from(endedGames).limit(GAMES_AT_A_TIME);
  return (await writeStories(due, null)) > 0 && due.length === GAMES_AT_A_TIME;
}

/** So that a page shows the game that has only just ended. It doesn't wait long: the rest is there on the next visit. */
export async function writeOwnStories(viewer: Viewer): Promise<void> {
  const due = await db()
    .select({ id: endedGames.gameId })
    .from(endedGames)
    .innerJoin(members, eq(members.gameId, endedGames.gameId))
    .where(eq(members.userId, viewer.id))
    .orderBy(desc(members.endedAt))
    .limit(GAMES_AT_A_TIME);
  if (due.length > 0) await Promise.race([writeStories(due, viewer), sleep(LONGEST_WAIT_MS, null, { ref: false })]);
}

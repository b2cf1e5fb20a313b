import { and, inArray, lte, notInArray, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { games } from "@/db/schema/games";
import { BULK, inFairTurn } from "@/lib/server/limits/fair-share";
import { failureFor } from "@/lib/server/platform/guard";
import { wakeJob } from "@/lib/server/platform/jobs";
import { AUTOPLAY_JOB } from "./announce";
import { playWhatIsDue } from "./autoplay";
import { changeGame } from "./change";

const GAMES_PER_CLAIM = 8;
/** If a server dies with a claim, another takes the game up after this long. */
const CLAIM_SECONDS = 5;
const MOST_HOSTS_AT_ONCE = 32;

/** Whose share of the server a game's own moves come out of. */
const payer = sql<string>`coalesce(${games.hostId}, ${games.id})`;

/** Those who have games claimed here. No more of theirs are claimed meanwhile, so that they can't crowd others out. */
const beingServed = new Set<string>();

export function claimDueGames(): Promise<{ id: string; payer: string }[]> {
  const due = db()
    .select({ id: games.id })
    .from(games)
    .where(and(lte(games.dueAt, databaseNow), notInArray(payer, [...beingServed])))
    .orderBy(games.dueAt)
    .limit(GAMES_PER_CLAIM)
    .for("no key update", { skipLocked: true });
  return db()
    .update(games)
    .set({ dueAt: secondsFromNow(CLAIM_SECONDS) })
    .where(inArray(games.id, due))
    .returning({ id: games.id, payer });
}

async function serve(who: string, claimed: { id: string }[]): Promise<void> {
  beingServed.add(who);
  for (const { id } of claimed) {
    await inFairTurn(`autoplay ${who}`, BULK, () => changeGame(id, playWhatIsDue)).catch(failureFor);
  }
  beingServed.delete(who);
  wakeJob(AUTOPLAY_JOB);
}

/** Starts the moves of bots, away seats and missed deadlines, and doesn't wait for them. True when more may be due. */
export async function playDueGames(): Promise<boolean> {
  const claimed = beingServed.size < MOST_HOSTS_AT_ONCE ? await claimDueGames() : [];
  for (const who of new Set(claimed.map((game) => game.payer))) {
    void serve(
      who,
      claimed.filter((game) => game.payer === who),
    );
  }
  return claimed.length >= GAMES_PER_CLAIM;
}

import { and, eq, gt, inArray, isNull } from "drizzle-orm";
import { db } from "@/db/client";
import { moves } from "@/db/schema/games";
import { members } from "@/db/schema/members";
import { HOUR, MINUTE } from "@/lib/contracts/limits";
import { later, WARN_FROM } from "@/lib/server/games/clock";
import { type AlertKind, type StoredGame, seatsOf } from "@/lib/server/games/stored-game";
import type { DeliveryResult } from "./delivery";

// Someone who ignores a game's mail gets one in four hours. Someone who answers it gets the next at once.

type Membership = typeof members.$inferSelect;

const BETWEEN_MAILS = 4 * HOUR;
/** More than a full table makes between two turns of one player. */
const MOVES_LOOKED_BACK = 1000;

/** The last word before the dice are rolled for someone. Three misses make them away, so these can't pile up. */
function isLastWarning({ game: { turnLimit } }: StoredGame, kind: AlertKind): boolean {
  return kind === "time-nearly-up" || (kind === "your-turn" && turnLimit !== null && turnLimit < WARN_FROM);
}

/** They have opened the game or rolled in it since, or that mail was about its lobby. */
async function hasMovedOn(stored: StoredGame, { userId, seenAt }: Membership, mailedAt: Date): Promise<boolean> {
  const { id, startedAt, lastSeq } = stored.game;
  if ([seenAt, startedAt].some((moment) => moment && moment > mailedAt)) return true;
  const theirSeats = seatsOf(stored, userId).map(({ seat }) => seat);
  const recent = and(eq(moves.gameId, id), gt(moves.seq, lastSeq - MOVES_LOOKED_BACK), gt(moves.at, mailedAt));
  return (await db().$count(moves, and(recent, inArray(moves.seat, theirSeats), eq(moves.auto, false)))) > 0;
}

export async function withinMailAllowance(
  stored: StoredGame,
  member: Membership,
  kind: AlertKind,
  send: () => Promise<void>,
): Promise<DeliveryResult> {
  const { gameId, userId, mailedAt } = member;
  const { now } = stored;
  if (mailedAt && !isLastWarning(stored, kind)) {
    const holdUntil = later(mailedAt, BETWEEN_MAILS);
    if (holdUntil > now && !(await hasMovedOn(stored, member, mailedAt))) return { holdUntil };
  }
  const row = and(eq(members.gameId, gameId), eq(members.userId, userId));
  // The slot is taken before sending, so that two alerts at once can't both have it.
  const untaken = mailedAt ? eq(members.mailedAt, mailedAt) : isNull(members.mailedAt);
  const taken = await db().update(members).set({ mailedAt: now }).where(and(row, untaken)).returning();
  if (taken.length === 0 && !isLastWarning(stored, kind)) return { holdUntil: later(now, MINUTE) };
  try {
    await send();
    return "done";
  } catch (error) {
    await db().update(members).set({ mailedAt }).where(row);
    throw error;
  }
}

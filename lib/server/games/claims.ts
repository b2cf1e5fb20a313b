import { eq, type SQL, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { type Claim, seats } from "@/db/schema/games";
import { unusedName } from "@/lib/contracts/distinct-names";
import type { SeatInput } from "@/lib/contracts/game-inputs";
import { type Failure, fail } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type Changed, changeAs } from "./change";
import { giveSeat } from "./clock";
import { loadMembers } from "./load";
import { ifOver, noSuchSeat, unlessHost } from "./refusals";
import {
  type Draft,
  isOver,
  memberIds,
  openClaims,
  type SeatRow,
  type StoredGame,
  seatById,
  seatsOf,
} from "./stored-game";

// A guest is only a cookie. One who has lost it asks for their seat back, and the host decides.

const MOST_OPEN = 5;
/** Answers are kept for a while, so that each asker can be told theirs. */
const MOST_ANSWERED = 10;

export function isClaimable({ game }: StoredGame, seat: SeatRow): boolean {
  const isGuests = seat.kind === "guest" && seat.userId !== null && seat.userId !== game.hostId;
  return isGuests && !isOver(game) && !seat.resignedAt;
}

export function claimOf({ seats }: StoredGame, userId: string): (Claim & { seatId: string }) | null {
  const [found] = seats.flatMap(({ id, claims }) =>
    claims.filter((claim) => claim.userId === userId).map((claim) => ({ ...claim, seatId: id })),
  );
  return found ?? null;
}

export function closedClaim(): Failure {
  return fail("wrong_moment", "gameFailures.claimClosed");
}

export function dropClaim(draft: Draft, userId: string): void {
  for (const seat of draft.seats) seat.claims = seat.claims.filter((claim) => claim.userId !== userId);
}

/** A person asks for one seat at a time, and several people can ask for the same one. */
export function addClaim(draft: Draft, userId: string, seatId: string): Failure | null {
  const seat = seatById(draft, seatId);
  if (!seat) return noSuchSeat();
  if (!isClaimable(draft, seat)) return fail("forbidden", "gameFailures.notAGuestSeat");
  dropClaim(draft, userId);
  const open = openClaims(seat);
  if (open.length >= MOST_OPEN) return fail("wrong_moment", "gameFailures.manyClaims");
  const answered = seat.claims.filter((claim) => !open.includes(claim)).slice(-MOST_ANSWERED);
  seat.claims = [...answered, ...open, { userId, state: "open" }];
  return null;
}

/**
 * A guest's seat goes with those that shared its device. An account makes it its own, so nobody can ask for it again.
 * Someone who has a seat here already keeps theirs, and plays the guest's as a second player on their device.
 */
export function moveSeats(draft: Draft, guestId: string, heir: typeof users.$inferSelect): void {
  const isSeated = seatsOf(draft, heir.id).some(({ kind }) => kind !== "local");
  for (const seat of seatsOf(draft, guestId)) {
    giveSeat(draft, seat, heir.id);
    if (isSeated) seat.kind = "local";
    if (seat.kind === "local" || heir.username === null) continue;
    const others = draft.seats.filter((other) => other !== seat);
    Object.assign(seat, { kind: "user", name: unusedName(others, heir.displayName) });
  }
}

async function handOver(draft: Draft, seat: SeatRow, userId: string): Promise<Failure | null> {
  const [user] = await db().select().from(users).where(eq(users.id, userId));
  if (!user || !seat.userId) return closedClaim();
  dropClaim(draft, userId);
  seat.claims = seat.claims.map((claim) => (claim.state === "open" ? { ...claim, state: "taken" } : claim));
  draft.people.push(...(await loadMembers([userId])));
  moveSeats(draft, seat.userId, user);
  return null;
}

/** Approving concerns this one game. The earlier guest's other games stay theirs. */
export function answerClaim(
  viewer: Viewer,
  { gameId, seatId, userId, approve }: SeatInput & { userId: string; approve: boolean },
): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const refusal = unlessHost(draft, viewer.id, "claim") ?? ifOver(draft.game);
    if (refusal) return refusal;
    const seat = seatById(draft, seatId);
    const asked = seat && openClaims(seat).find((claim) => claim.userId === userId);
    if (!seat || !asked) return closedClaim();
    if (approve && isClaimable(draft, seat) && !memberIds(draft).has(userId)) return handOver(draft, seat, userId);
    seat.claims = seat.claims.map((claim) => (claim === asked ? { userId, state: "refused" } : claim));
    return null;
  });
}

/** A condition on seats. Its first half lets the index of seats with claims be used. */
export function hasClaimOf(userId: string): SQL {
  return sql`${seats.claims} <> '[]' and ${seats.claims} @> jsonb_build_array(jsonb_build_object('userId', ${userId}::text))`;
}

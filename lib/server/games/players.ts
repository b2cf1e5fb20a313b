import { and, eq, inArray, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import { union } from "drizzle-orm/pg-core";
import { type Database, db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { messages } from "@/db/schema/chat";
import { games, moves, seats } from "@/db/schema/games";
import { members } from "@/db/schema/members";
import { unusedName } from "@/lib/contracts/distinct-names";
import { standInNames } from "@/lib/contracts/stand-in-names";
import { policyOf } from "@/lib/games/policy";
import { suspendedAmong } from "@/lib/server/accounts/suspension";
import { eraseMessages } from "@/lib/server/chat/stored-messages";
import type { FollowUp } from "@/lib/server/platform/follow-ups";
import { changeGame, type DraftEdit, fetchAnew } from "./change";
import { dropClaim, hasClaimOf, moveSeats } from "./claims";
import { giveSeat, setPresence } from "./clock";
import { leave, passHostingOn } from "./leaving";
import { loadMembers } from "./load";
import { removeSeats } from "./seating";
import { type Draft, isOver, memberIds, seatsInPlay, seatsOf } from "./stored-game";

// Keeps games in step with their players' accounts.

/** One game at a time, so that someone with a long history never holds up other people's rolls. */
async function changeEach(found: { id: string }[], userId: string, decide: DraftEdit): Promise<void> {
  for (const { id } of found) {
    const changed = await changeGame(id, decide, userId);
    if (!changed.ok && changed.error.code === "unavailable") throw new Error(`Game ${id} was too busy to change`);
  }
}

function gamesOf(userId: string, which?: SQL): Promise<{ id: string }[]> {
  return db()
    .select({ id: members.gameId })
    .from(members)
    .where(and(eq(members.userId, userId), which));
}

/**
 * After a new display name or new quiet hours, which only open games need: one that is over shows the names of the
 * accounts as it is read. A guest's upgrade reaches their `pastGames` too. A guest keeps the name that a host gave them.
 */
export const refreshSeats: FollowUp<{ userId: string; pastGames?: true }> = {
  kind: "refresh-seats",
  run: async ({ userId, pastGames }) =>
    changeEach(await gamesOf(userId, pastGames ? undefined : isNull(members.endedAt)), userId, async (draft) => {
      // Read for each game, so that of two renamings the later one wins everywhere.
      const [user] = await db().select().from(users).where(eq(users.id, userId));
      const seat = seatsOf(draft, userId).find(({ kind }) => kind !== "local");
      if (seat && user?.username) {
        const others = draft.seats.filter((other) => other !== seat);
        Object.assign(seat, { name: unusedName(others, user.displayName), kind: "user", claims: [] });
      }
      draft.game.chatRevision += 1;
      return fetchAnew(draft);
    }),
};

async function forgetIn(draft: Draft, userId: string, keepName: boolean): Promise<null> {
  const { game } = draft;
  // A tablet only borrows its pupils' seats. Their names, answers and messages stay theirs.
  if (policyOf(game.origin).whenUnplayable === "wait")
    for (const seat of seatsOf(draft, userId)) giveSeat(draft, seat, null);
  if (!isOver(game)) await leave(draft, userId);
  const theirs = seatsOf(draft, userId).map(({ seat }) => seat);
  const typed = and(eq(moves.gameId, game.id), inArray(moves.seat, theirs), isNotNull(moves.asked));
  if (game.deckId)
    draft.writes.push((tx) =>
      tx
        .update(moves)
        .set({ asked: sql`${moves.asked} || '{"given":null}'` })
        .where(typed),
    );
  for (const seat of draft.seats) {
    if (seat.userId === userId)
      Object.assign(seat, { userId: null, name: keepName ? seat.name : standInNames.deleted });
  }
  dropClaim(draft, userId);
  if (game.hostId === userId) game.hostId = null;
  if (game.rematchBy === userId) game.rematchBy = null;
  game.chatRevision += 1;
  draft.writes.push((tx) => eraseMessages(tx, { gameId: game.id }, { userId }));
  return null;
}

function gamesMentioning(database: Database, userId: string, which?: SQL): Promise<{ id: string }[]> {
  const mentioning = union(
    database.select({ id: members.gameId }).from(members).where(eq(members.userId, userId)),
    database.select({ id: seats.gameId }).from(seats).where(hasClaimOf(userId)),
    database
      .select({ id: games.id })
      .from(messages)
      .innerJoin(games, eq(games.id, messages.gameId))
      .where(eq(messages.userId, userId)),
    database.select({ id: games.id }).from(games).where(eq(games.rematchBy, userId)),
  );
  if (!which) return mentioning;
  return database
    .select({ id: games.id })
    .from(games)
    .where(and(inArray(games.id, mentioning), which));
}

/** The lock waits for anything that is adding a reference to them, and makes whatever comes later fail. */
export function deleteUnlessMentioned(userId: string): Promise<boolean> {
  return db().transaction(async (tx) => {
    await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for("update");
    if ((await gamesMentioning(tx, userId)).length > 0) return false;
    await tx.delete(users).where(eq(users.id, userId));
    return true;
  });
}

/**
 * Before an account is deleted: leaves its open games, which go on, and takes its name and its chat out of all of
 * them. `keepName` is for a guest who is only being tidied away.
 */
export async function forgetPlayer(userId: string, { keepName = false } = {}): Promise<void> {
  await changeEach(await gamesMentioning(db(), userId), userId, (draft) => forgetIn(draft, userId, keepName));
}

/** A suspended player leaves lobbies, and stops hosting. Their seats in running games are kept until it is lifted. */
export async function followSuspension(userId: string): Promise<void> {
  await changeEach(await gamesOf(userId, isNull(members.endedAt)), userId, async (draft) => {
    // Read for each game, so that of a suspension and its lifting the later one wins everywhere.
    const suspended = await suspendedAmong([...memberIds(draft)]);
    const [lockedOut, { hostId }] = [suspended.has(userId), draft.game];
    if (draft.game.status === "lobby") return lockedOut ? leave(draft, userId) : null;
    for (const seat of seatsInPlay(draft, userId)) setPresence(draft, seat, { lockedOut });
    if (hostId && suspended.has(hostId)) passHostingOn(draft, hostId);
    return null;
  });
}

/** Before the start nothing is lost by dropping one of two seats: an unanswered invitation, or else the guest's. */
function dropSecondSeat(draft: Draft, guestId: string, heirId: string): void {
  const [guests, heirs] = [guestId, heirId].map((id) => seatsOf(draft, id).find(({ kind }) => kind !== "local"));
  if (guests && heirs) removeSeats(draft, [heirs.joined ? guests : heirs]);
}

/** In a game that both were in, the heir's row is the one that stays. */
async function passOnStar(tx: Database, gameId: string, guestId: string, heirId: string): Promise<void> {
  const rowOf = (userId: string): SQL | undefined => and(eq(members.gameId, gameId), eq(members.userId, userId));
  const [guest] = await tx.select({ starred: members.starred }).from(members).where(rowOf(guestId));
  if (guest?.starred) await tx.update(members).set({ starred: true }).where(rowOf(heirId));
}

/** A guest's seats, hosting and chat go to someone else: in the games that `which` picks, or else in all. */
export async function movePlayer(guestId: string, heir: typeof users.$inferSelect, which?: SQL): Promise<void> {
  const people = await loadMembers([heir.id]);
  await changeEach(await gamesMentioning(db(), guestId, which), guestId, (draft) => {
    const { game } = draft;
    const to = { userId: heir.id };
    // The row knows how far they have watched.
    const membership = and(eq(members.gameId, game.id), eq(members.userId, guestId));
    if (!memberIds(draft).has(heir.id)) draft.writes.push((tx) => tx.update(members).set(to).where(membership));
    else draft.writes.push((tx) => passOnStar(tx, game.id, guestId, heir.id));
    const written = and(eq(messages.gameId, game.id), eq(messages.userId, guestId));
    draft.writes.push((tx) => tx.update(messages).set(to).where(written));
    draft.people.push(...people);
    if (game.status === "lobby") dropSecondSeat(draft, guestId, heir.id);
    moveSeats(draft, guestId, heir);
    dropClaim(draft, guestId);
    if (memberIds(draft).has(heir.id)) dropClaim(draft, heir.id);
    if (game.hostId === guestId) game.hostId = heir.id;
    if (game.rematchBy === guestId) game.rematchBy = heir.id;
    game.chatRevision += 1;
    return fetchAnew(draft);
  });
}

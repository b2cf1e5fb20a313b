import { randomInt, randomUUID } from "node:crypto";
import { and, eq, max, notInArray, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { holdsCommits } from "@/db/last-commit";
import { endedGames, games, seats, seeds } from "@/db/schema/games";
import { members } from "@/db/schema/members";
import { outbox } from "@/db/schema/notifications";
import { outcomeOf, resultFor } from "@/lib/games/outcome";
import { runtime } from "@/lib/server/platform/runtime";
import { type Commit, commitAlone, commitTogether } from "./commit";
import { searchTermsOf } from "./search-terms";
import { type Draft, memberIds, memberIn, type SeatRow, type StoredGame } from "./stored-game";

/** One row for each alert and each channel on which its person can be reached. */
function outboxRows(draft: Draft): (typeof outbox.$inferSelect)[] {
  const channels = runtime().settings.SMTP_URL ? (["push", "email"] as const) : (["push"] as const);
  return draft.alerts.flatMap((alert) =>
    channels
      .filter((channel) => memberIn(draft, alert.userId)?.[channel])
      .map((channel) => ({
        ...alert,
        id: randomUUID(),
        gameId: draft.game.id,
        groupId: null,
        channel,
        attempts: 0,
        createdAt: draft.now,
        dueAt: draft.now,
      })),
  );
}

function memberRows(stored: StoredGame): (typeof members.$inferInsert)[] {
  const { id: gameId, endedAt } = stored.game;
  const outcome = outcomeOf(stored.game, stored.seats);
  const terms = endedAt && { ...searchTermsOf(stored), stamp: randomInt(1, 2 ** 31) };
  return [...memberIds(stored)].map((userId) => {
    // A seat that they roll for on a child's behalf is not theirs.
    const own = stored.seats.find((seat) => seat.userId === userId && seat.kind !== "local");
    return { gameId, userId, endedAt, result: own ? resultFor(outcome, own.seat) : null, ...terms };
  });
}

export async function saveMembers(tx: Database, stored: StoredGame): Promise<void> {
  const userIds = [...memberIds(stored)];
  await tx.delete(members).where(and(eq(members.gameId, stored.game.id), notInArray(members.userId, userIds)));
  if (userIds.length === 0) return;
  await tx
    .insert(members)
    .values(memberRows(stored))
    .onConflictDoUpdate({
      target: [members.gameId, members.userId],
      set: {
        endedAt: sql`excluded.ended_at`,
        result: sql`excluded.result`,
        playerKeys: sql`excluded.player_keys`,
        boardKey: sql`excluded.board_key`,
        words: sql`excluded.words`,
        stamp: sql`excluded.stamp`,
      },
    });
}

/** In a lobby, seats come and go and are renumbered, and the board and rules may change. No move refers to them yet. */
async function saveLobby(tx: Database, { game, seats: rows }: StoredGame): Promise<void> {
  await tx.update(games).set({ board: game.board, rules: game.rules }).where(eq(games.id, game.id));
  await tx.delete(seats).where(eq(seats.gameId, game.id));
  if (rows.length > 0) await tx.insert(seats).values(rows);
}

function differs(seat: SeatRow, earlier: SeatRow | undefined): boolean {
  return (Object.keys(seat) as (keyof SeatRow)[]).some((key) => seat[key] !== earlier?.[key]);
}

function membersChanged(before: StoredGame, after: StoredGame): boolean {
  // Once a game is over, its members hold its players' names as search terms.
  const fields = before.game.endedAt ? (["userId", "kind", "name"] as const) : (["userId"] as const);
  const sameSeats = after.seats.every((seat, index) => fields.every((key) => seat[key] === before.seats[index]?.[key]));
  return !sameSeats || before.game.hostId !== after.game.hostId || before.game.endedAt !== after.game.endedAt;
}

/** All of a draft or none of it. False when another writer got there first. */
export async function saveDraft(before: StoredGame, draft: Draft): Promise<boolean> {
  const inLobby = before.game.status === "lobby";
  const { board: _board, rules: _rules, ...changing } = draft.game;
  const commit: Commit = {
    game: { expectedVersion: before.game.version, ...changing },
    seats: inLobby ? [] : draft.seats.filter((seat) => differs(seat, before.seats[seat.seat])),
    moves: draft.moves,
    alerts: outboxRows(draft),
  };
  const writes = [...draft.writes];
  if (inLobby) writes.push((tx) => saveLobby(tx, draft));
  const latecomers = inLobby ? [] : draft.seats.slice(before.seats.length);
  if (latecomers.length > 0) writes.push((tx) => tx.insert(seats).values(latecomers));
  if (inLobby || membersChanged(before, draft)) writes.push((tx) => saveMembers(tx, draft));
  if (draft.game.endedAt && membersChanged(before, draft))
    writes.push((tx) => tx.insert(endedGames).values({ gameId: draft.game.id }).onConflictDoNothing());
  if (writes.length === 0 && !holdsCommits() && (await commitTogether(commit))) return true;

  return db().transaction(async (tx) => {
    const current = and(eq(games.id, before.game.id), eq(games.version, before.game.version));
    const locked = await tx.select({ id: games.id }).from(games).where(current).for("no key update");
    if (locked.length === 0) return false;
    for (const write of writes) await write(tx);
    await commitAlone(tx, commit);
    return true;
  });
}

/** However many there are, it takes one statement for each table. */
export async function insertGames(tx: Database, drafts: Draft[]): Promise<void> {
  if (drafts.length === 0) return;
  const seatRows = drafts.flatMap((draft) => draft.seats);
  const [people, alerts] = [drafts.flatMap(memberRows), drafts.flatMap(outboxRows)];
  const [latest] = await tx.select({ ordinal: max(games.ordinal) }).from(games);
  for (const [index, { game }] of drafts.entries()) game.ordinal = (latest?.ordinal ?? 0) + index + 1;
  await tx.insert(games).values(drafts.map(({ game }) => game));
  await tx.insert(seeds).values(drafts.map(({ game, seed }) => ({ gameId: game.id, seed })));
  if (seatRows.length > 0) await tx.insert(seats).values(seatRows);
  if (people.length > 0) await tx.insert(members).values(people);
  if (alerts.length > 0) await tx.insert(outbox).values(alerts);
  for (const write of drafts.flatMap((draft) => draft.writes)) await write(tx);
}

export function insertGame(tx: Database, draft: Draft): Promise<void> {
  return insertGames(tx, [draft]);
}

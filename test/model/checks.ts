import { eq, gt, sql } from "drizzle-orm";
import { expect } from "vitest";
import { db } from "@/db/client";
import { secondsFromNow } from "@/db/columns";
import { rawQuery } from "@/db/raw-query";
import { circleGames } from "@/db/schema/circles";
import { followUps } from "@/db/schema/follow-ups";
import { moves } from "@/db/schema/games";
import type { Game } from "@/lib/contracts/game";
import { ALL_TIME, loadStandings } from "@/lib/server/circles/scores";
import { listGames } from "@/lib/server/games/list";
import { noticeFor } from "@/lib/server/notifications/notices";
import { gameFile, readTotals } from "@/test/games";
import { must } from "@/test/people";
import type { World } from "./world";

// What has to hold after every step, once the worker has done what is due. Each rule is worked out here in its own
// way, so that a fault in the product's version can't hide itself.

const label = (world: World, game: Game) => `${game.origin.kind} game ${world.games.indexOf(game) + 1}`;

async function nobodyWaitsInVain(world: World) {
  const failed = await db()
    .select()
    .from(followUps)
    .where(gt(followUps.dueAt, secondsFromNow(10)));
  expect(failed, "work that the worker could not finish").toEqual([]);
  const canAct = (userId: string | null) => world.viewers.some(({ id }) => id === userId);
  for (const game of world.games.filter(({ status }) => status === "playing")) {
    const where = label(world, game);
    const lesson = world.lessons.find(({ id }) => id === game.lesson?.id);
    if (lesson) {
      expect(lesson.endedAt, `${where} outlives its lesson`).toBeNull();
      expect(game.paused?.by === "host", `${where} is paused with its lesson`).toBe(lesson.pausedAt !== null);
      const pupils = world.classes.find(({ group }) => group.id === game.groupId).members;
      for (const { name, userId, groupMemberId, resignedAt } of world.stored.get(game.id).seats) {
        const pupil = !resignedAt && pupils.find(({ id }) => id === groupMemberId);
        if (pupil) expect(userId, `${name}'s seat in ${where} is on their tablet`).toBe(pupil.userId);
      }
    }
    const racing = game.seats.filter((seat) => !seat.resigned && seat.position < game.board.size);
    // It waits by itself only when nobody is there to be held up.
    const heldUp = racing.filter((seat) => canAct(seat.userId) && !seat.away);
    if (game.paused?.by === "away") expect(heldUp, `${where} waits for someone who can't act`).toEqual([]);
    if (game.paused?.by === "host") expect(canAct(game.host?.userId), `${where} can be resumed`).toBe(true);
    if (game.paused) continue;
    expect(game.toMove, `${where} has someone to move`).not.toEqual([]);
    const stuck = game.toMove.map((seat) => game.seats[seat]).filter((seat) => !canAct(seat.userId) && !seat.deadline);
    expect(
      stuck.map(({ name }) => name),
      `${where} waits for someone who can't act`,
    ).toEqual([]);
  }
}

/** The tables in which any of these names is found. It looks in all there are, so that a new one can't be forgotten. */
export async function tracesOf(names: string[]) {
  if (names.length === 0) return [];
  const tables = await rawQuery<{ name: string }>(
    db(),
    sql`select tablename as name from pg_tables where schemaname = 'public'`,
  );
  const rows = tables.map(
    ({ name }) => sql`select ${name}::text as name, t::text as row from ${sql.identifier(name)} t`,
  );
  const found = await rawQuery<{ trace: string }>(
    db(),
    sql`select distinct substring(row from ${names.join("|")}::text) || ' in ' || name as trace
      from (${sql.join(rows, sql` union all `)}) as everything where row ~ ${names.join("|")}`,
  );
  return found.map(({ trace }) => trace);
}

/** Each message holds its author's name, so this finds what they said as well. */
async function nothingOfTheRemovedIsLeft({ named, users, circles, classes }: World) {
  const removed = named.filter(({ name, groupId, isPupil }) => {
    if (!groupId) return !users.some(({ displayName }) => displayName === name);
    const group = [...circles, ...classes].find(({ group }) => group.id === groupId);
    // A deleted circle's games stay with their players, children included.
    return group ? !group.members.some((member) => member.name === name) : isPupil;
  });
  expect(await tracesOf(removed.map(({ name }) => name))).toEqual([]);
}

/** One point for playing to the end, and one for each other member who didn't do better. */
async function worthOf(world: World, game: Game) {
  const rolled = await db().$count(moves, sql`${moves.gameId} = ${game.id} and not ${moves.auto}`);
  if (game.status !== "finished" || rolled === 0) return [];
  const ranked = world.stored.get(game.id).seats.filter(({ groupMemberId }) => groupMemberId);
  const together = game.outcome.kind !== "won";
  return ranked.map((seat) => {
    const notAhead = ranked.filter((other) => together || other.place >= seat.place);
    const wins = Number(!together && seat.place === 1);
    return { memberId: seat.groupMemberId, played: 1, wins, points: seat.resignedAt ? 0 : notAhead.length };
  });
}

async function standingsAreTheSumOfTheirGames(world: World) {
  for (const stored of world.circles) {
    const { id: circleId, name } = stored.group;
    const ended = world.games.filter(({ groupId, endedAt }) => groupId === circleId && endedAt);
    // Noted as each game ends, because its points stay as they are when another of its players leaves.
    for (const game of ended.filter(({ id }) => !world.earned.has(circleId + id))) {
      const [{ season }] = await db().select().from(circleGames).where(eq(circleGames.gameId, game.id));
      world.earned.set(circleId + game.id, { season, scores: await worthOf(world, game) });
    }
    const earned = ended.map(({ id }) => world.earned.get(circleId + id));
    const seasons = [...new Set([ALL_TIME, ...earned.flatMap(({ season }) => season ?? [])])];
    const standingsOf = await loadStandings(db(), stored, seasons);
    for (const season of seasons) {
      const scores = earned.flatMap((game) => (season === ALL_TIME || game.season === season ? game.scores : []));
      for (const { memberId, played, wins, points } of standingsOf(season)) {
        const theirs = scores.filter((score) => score.memberId === memberId);
        const sum = (of: "wins" | "points") => theirs.reduce((total, score) => total + score[of], 0);
        const who = `${stored.members.find(({ id }) => id === memberId).name} in ${name}, season ${season}`;
        expect({ played, wins, points }, who).toEqual({
          played: theirs.length,
          wins: sum("wins"),
          points: sum("points"),
        });
      }
    }
  }
}

const ownSeat = (game: Game, userId: string) =>
  game.seats.find((seat) => seat.userId === userId && seat.kind !== "local");
const hasWon = (game: Game, userId: string) =>
  game.outcome?.kind === "won" && game.outcome.winners.includes(ownSeat(game, userId)?.seat);

/** The game itself, its exported file, and each player's list of games, mail and totals. */
async function everySurfaceAgreesOnTheOutcome(world: World) {
  const changed = world.games.filter(({ id, version, endedAt }) => endedAt && !world.compared.has(`${id} ${version}`));
  for (const game of changed) {
    const [where, { outcome }] = [label(world, game), game];
    world.compared.add(`${game.id} ${game.version}`);
    expect(outcome.kind === "called-off", `${where} is called off`).toBe(game.status === "cancelled");
    if (outcome.kind === "called-off") expect(game.winners, where).toEqual([]);
    else expect(outcome.kind === "won", `${where} has winners`).toBe(game.rules.ending !== "everyone");
  }
  for (const viewer of world.people) {
    const theirs = changed.filter((game) => ownSeat(game, viewer.id));
    if (theirs.length === 0) continue;
    const listed = (await must(listGames(viewer))).games;
    for (const game of theirs) {
      const where = `${label(world, game)} for ${viewer.name}`;
      expect((listed.find(({ id }) => id === game.id) ?? game).outcome, `the list's ${where}`).toEqual(game.outcome);
      if (game.startedAt)
        expect((await gameFile({ viewer }, game.id)).outcome, `the file of ${where}`).toEqual(game.outcome);
      const mail = await noticeFor(world.stored.get(game.id), viewer.id, "game-over", "en");
      if (!mail) continue;
      const says = { won: /you win/i.test(mail.title), calledOff: /called off/i.test(mail.body) };
      expect(says, `the mail of ${where}`).toEqual({
        won: hasWon(game, viewer.id),
        calledOff: game.status === "cancelled",
      });
    }
    const played = world.games.filter((game) => game.status === "finished" && ownSeat(game, viewer.id));
    const wins = played.filter((game) => hasWon(game, viewer.id)).length;
    expect(await readTotals(viewer), `the totals of ${viewer.name}`).toMatchObject({ games: played.length, wins });
  }
}

export const checks = [
  nobodyWaitsInVain,
  nothingOfTheRemovedIsLeft,
  standingsAreTheSumOfTheirGames,
  everySurfaceAgreesOnTheOutcome,
];

import { eq, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { sessions, users } from "@/db/schema/accounts";
import { lessons } from "@/db/schema/classes";
import { games } from "@/db/schema/games";
import { groups } from "@/db/schema/groups";
import { suspensions } from "@/db/schema/owner";
import type { Score } from "@/lib/circles/standings";
import { seededRandom } from "@/lib/odds/random";
import { UNNAMED_GUEST } from "@/lib/server/accounts/guests";
import { personColumns, toPerson } from "@/lib/server/accounts/person";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { serveDueSeasons } from "@/lib/server/circles/seasons";
import { tallyEndedGames } from "@/lib/server/circles/tally";
import { forgetDueNames } from "@/lib/server/classes/forgetting";
import { finishDueLessons } from "@/lib/server/classes/lessons";
import { continueFinishedTables } from "@/lib/server/classes/tables";
import { loadGames } from "@/lib/server/games/load";
import { gameView } from "@/lib/server/games/view";
import { loadGroup, type StoredGroup } from "@/lib/server/groups/stored-group";
import { appointOwner } from "@/lib/server/owner/ownership";
import { finishDueFollowUps } from "@/lib/server/platform/follow-ups";
import { allFollowUps } from "@/lib/server/worker/jobs";
import { advanceClock, setClock } from "@/test/database";
import { runWorker } from "@/test/games";
import { makeUser, must } from "@/test/people";

// What the steps choose from and the checks look at. It is read from the database after every step, and never
// predicted, so a step that is refused or cut off needs no bookkeeping.

/** A second passes, or more, and the worker does what is due. */
export async function letWorkerRun(seconds = 1) {
  await advanceClock(seconds);
  while (await finishDueFollowUps(allFollowUps));
  await finishDueLessons();
  await continueFinishedTables();
  await forgetDueNames();
  await runWorker();
  await tallyEndedGames();
  await serveDueSeasons();
  await runWorker();
}

/** Everything is in an order that doesn't depend on ids, which differ from run to run. */
async function readSite() {
  const signedIn = await db()
    .select({ ...personColumns, sessionId: sessions.id })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .orderBy(users.createdAt, users.displayName);
  const viewers: Viewer[] = signedIn.map(toPerson);
  const ids = (await db().select({ id: games.id }).from(games).orderBy(games.ordinal)).map(({ id }) => id);
  const stored = await loadGames(ids);
  const allGroups: StoredGroup[] = [];
  for (const group of await db().select().from(groups).orderBy(groups.createdAt)) {
    const found = await loadGroup(group);
    if (found) allGroups.push(found);
  }
  return {
    /** Whoever can make a request, tablets included. */
    viewers,
    people: viewers.filter(({ name }) => name !== UNNAMED_GUEST && name !== "Owner"),
    users: await db().select().from(users).orderBy(users.createdAt, users.displayName),
    suspended: new Set((await db().select().from(suspensions)).map(({ userId }) => userId)),
    stored,
    games: ids.map((id) => gameView(stored.get(id))),
    circles: allGroups.filter(({ group }) => group.kind === "circle"),
    classes: allGroups.filter(({ group }) => group.kind === "class"),
    lessons: await db().select().from(lessons).orderBy(lessons.startedAt),
  };
}

/** Thrown by a step that finds nothing to act on. Another is drawn in its place. */
export class NothingToDo extends Error {}

/** Someone who was put on the site, under a name that nobody else has. A user has no `groupId`. */
type Named = { name: string; groupId?: string; isPupil?: boolean };

/** An empty site with its owner. */
export async function makeWorld(seed: number) {
  await db().execute(sql`truncate users, games, follow_ups cascade`);
  await setClock("2030-01-07T09:00:00Z");
  const owner = await makeUser("Owner");
  await must(appointOwner(String(owner.username)));
  const random = seededRandom(seed);
  let namesGiven = 0;
  const world = {
    ...(await readSite()),
    owner,
    random,
    named: [] as Named[],
    /** What the step under way has picked, for the list that a failure prints. */
    picked: [] as string[],
    /** For the rare step that changes what the checks remember. It is called once the site has been read back. */
    afterwards: () => {},
    /** What each ended game of a circle was worth, by the ids of both, and the season in which it counted. */
    earned: new Map<string, { season: number | null; scores: Score[] }>(),
    /** Ended games that have been checked, as their id and version. */
    compared: new Set<string>(),
    newName: (role: string) => `${role}_${++namesGiven}_`,
    pick<Item>(items: readonly Item[]): Item {
      if (items.length === 0) throw new NothingToDo();
      return items[random(items.length)];
    },
    /** Whoever makes the request. Someone who is signed out makes none. */
    as(userId: string | null | undefined): Viewer {
      const viewer = world.pick(world.viewers.filter(({ id }) => id === userId));
      world.picked.push(`as ${viewer.name}`);
      return viewer;
    },
    async refresh() {
      Object.assign(world, await readSite());
      world.afterwards();
      world.afterwards = () => {};
    },
  };
  return world;
}

export type World = Awaited<ReturnType<typeof makeWorld>>;

import { eq } from "drizzle-orm";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { db } from "@/db/client";
import { followUps } from "@/db/schema/follow-ups";
import { groupMembers } from "@/db/schema/groups";
import { seededRandom } from "@/lib/odds/random";
import { signIn } from "@/lib/server/accounts/sign-in";
import { createCircle } from "@/lib/server/circles/create";
import { readCircle } from "@/lib/server/circles/read";
import { deleteClass, listClasses } from "@/lib/server/classes/classes";
import { pauseLesson } from "@/lib/server/classes/lessons";
import { startLesson } from "@/lib/server/classes/start-lesson";
import { finishDueFollowUps, runFollowUp } from "@/lib/server/platform/follow-ups";
import { log } from "@/lib/server/platform/log";
import { deleteAccount } from "@/lib/server/top/deletion";
import { allFollowUps } from "@/lib/server/worker/jobs";
import { isSignedIn, makeAccount, newVisitor } from "@/test/accounts";
import { makeClass } from "@/test/classes";
import { advanceClock, withDatabase } from "@/test/database";
import { codeOf, makeUser, must } from "@/test/people";
import { sources } from "@/test/source";
import { checks, tracesOf } from "./checks";
import { cutOffAfter } from "./cut-off";
import { opening, steps } from "./steps";
import { letWorkerRun, makeWorld, NothingToDo, type World } from "./world";

// Dice and dealing follow the seed too, or a failure could not be repeated.
const chance = vi.hoisted(() => ({ random: null }));
vi.mock("node:crypto", async (original) => {
  const real = await original<typeof import("node:crypto")>();
  // Only stamps are drawn from a range, and no step depends on them.
  const randomInt = (first: number, end?: number) =>
    end === undefined ? (chance.random ?? real.randomInt)(first) : real.randomInt(first, end);
  return {
    ...real,
    randomInt,
    randomBytes: (length: number) => Buffer.from(Array.from({ length }, () => randomInt(256))),
  };
});

withDatabase();

const { MODEL_SEED = "1", MODEL_RUNS = "1", MODEL_STEPS = "100" } = process.env;
const seeds = Array.from({ length: Number(MODEL_RUNS) }, (_, run) => Number(MODEL_SEED) + run);
const weighted = Object.entries(steps).flatMap(([name, { weight }]) => Array<string>(weight * 2).fill(name));

/** Time enough for the worker to take over from a request. */
const RESTART_SECONDS = 6;

function neverWorked(taken: string[]) {
  return Object.keys(steps).filter(
    (name) => !taken.some((line) => line.includes(`. ${name}`) && line.endsWith(": ok")),
  );
}

/** Draws steps until one has something to act on. It is added to `taken`, also if it throws. */
async function takeStep(world: World, taken: string[], given?: string) {
  // A quarter of the draws favour steps that haven't worked yet, so that a short run takes the rare ones too.
  const untried = world.random(4) === 0 ? neverWorked(taken) : [];
  const name = given ?? world.pick(untried.length > 0 ? untried : weighted);
  const statements = !given && steps[name].long && world.random(3) === 0 ? 1 + world.random(20) : Infinity;
  let ending = "threw";
  world.picked = [];
  try {
    const cut = await cutOffAfter(statements, async () => {
      ending = await codeOf(steps[name].take(world));
    });
    if (cut) ending = `cut off after ${statements} statements`;
    return cut;
  } catch (error) {
    if (!(error instanceof NothingToDo)) throw error;
    ending = "";
    return takeStep(world, taken);
  } finally {
    if (ending) taken.push(`${taken.length + 1}. ${[name, ...world.picked].join(", ")}: ${ending}`);
  }
}

test.for(seeds)("random steps across features keep every rule, from seed %i", { timeout: 0 }, async (seed) => {
  chance.random = seededRandom(seed + 1e6);
  // The worker logs its faults instead of throwing them.
  const logged = vi.spyOn(log, "error").mockImplementation(() => {});
  vi.spyOn(log, "info").mockImplementation(() => {});
  onTestFinished(() => {
    vi.restoreAllMocks();
    chance.random = null;
  });
  const [world, taken] = [await makeWorld(seed), []];
  try {
    while (taken.length < Number(MODEL_STEPS)) {
      const cut = await takeStep(world, taken, opening[taken.length]);
      if (cut) logged.mockClear();
      await letWorkerRun(cut ? RESTART_SECONDS : 1);
      expect(logged.mock.calls).toEqual([]);
      await world.refresh();
      for (const check of checks) await check(world);
    }
  } catch (error) {
    const again = `MODEL_SEED=${seed} MODEL_STEPS=${taken.length} npx vitest run test/model`;
    console.error(`${taken.join("\n")}\nTo repeat these steps: ${again}`);
    throw error;
  }
  if (taken.length >= 100)
    expect(neverWorked(taken).length, neverWorked(taken).join()).toBeLessThan(Object.keys(steps).length / 3);
});

describe("a server that is killed", () => {
  test("while it pauses or resumes 30 tables leaves them all agreeing after the restart", async () => {
    const names = Array.from({ length: 60 }, (_, index) => `Pupil ${index}`);
    const { teacher, tap, start } = await makeClass(names);
    for (let index = 0; index < 60; index += 2) await tap(names[index], names[index + 1]);
    const { lessonId, look } = await start({ tableSize: 2 });
    const pausedTables = async () => (await look()).tables.filter(({ paused }) => paused).length;
    for (const paused of [true, false]) {
      expect(await cutOffAfter(40, () => pauseLesson(teacher, { lessonId, paused }))).toBe(true);
      expect((await pausedTables()) % 30, "only some are done").toBeGreaterThan(0);
      await letWorkerRun(RESTART_SECONDS);
      expect([(await look()).paused, await pausedTables()]).toEqual([paused, paused ? 30 : 0]);
    }

    await cutOffAfter(40, () => pauseLesson(teacher, { lessonId, paused: true }));
    await must(pauseLesson(teacher, { lessonId, paused: false }));
    await letWorkerRun(RESTART_SECONDS);
    expect(await pausedTables(), "an unfinished pause doesn't undo a later resume").toBe(0);
  });

  test("while it deletes an account in 24 circles has locked the door, and finishes by itself", async () => {
    const [ada, ben] = [await makeAccount(), await makeUser("Ben")];
    const userId = ada.viewer.id;
    const circleIds = [];
    for (let made = 0; made < 24; made++) {
      const [owner, other] = made % 2 ? [ada.viewer, ben] : [ben, ada.viewer];
      const { id: groupId } = await must(createCircle(owner, { name: "Us" }));
      await db()
        .insert(groupMembers)
        .values([
          { groupId, userId: other.id },
          { groupId, holderId: userId, name: "Adas child" },
        ]);
      circleIds.push(groupId);
    }
    expect(await cutOffAfter(150, () => deleteAccount(ada.viewer, ada))).toBe(true);
    expect(
      (await db().$count(groupMembers, eq(groupMembers.userId, userId))) % 24,
      "only some are done",
    ).toBeGreaterThan(0);
    expect([await isSignedIn(ada), await codeOf(signIn(newVisitor(), ada))]).toEqual([false, "wrong_credentials"]);

    await letWorkerRun(RESTART_SECONDS);
    expect(await tracesOf([userId, ada.username, "Adas child"])).toEqual([]);
    for (const circleId of circleIds.slice(-2))
      expect(await must(readCircle(ben, { circleId }))).toMatchObject({ ownerId: ben.id, members: [{ name: "Ben" }] });
  });

  test("while it deletes a class has closed it to everyone, and finishes by itself", async () => {
    const names = Array.from({ length: 9 }, (_, index) => `Leaver ${index}`);
    const { teacher, classId, tap, tryTap, start } = await makeClass(names);
    for (const name of names.slice(1)) await tap(name);
    await start({ tableSize: 2 });
    expect(await cutOffAfter(16, () => deleteClass(teacher, { classId }))).toBe(true);
    expect(await tracesOf(names)).not.toEqual([]);
    expect(await listClasses(teacher)).toEqual([]);
    for (const refused of [() => tryTap(names[0]), () => startLesson(teacher, { classId })])
      expect(await codeOf(refused())).toBe("not_found");

    await letWorkerRun(RESTART_SECONDS);
    expect(await tracesOf([classId, ...names])).toEqual([]);
  });

  test("has a worker that knows every follow-up, and tries one that fails again later", async () => {
    const declared = [...sources.values()].flatMap((text) => [
      ...text.matchAll(/: FollowUp<[^=]+=\s+\{\s+kind: "(.+)"/g),
    ]);
    expect(allFollowUps.map(({ kind }) => kind).toSorted()).toEqual(declared.map(([, kind]) => kind).toSorted());

    const logged = vi.spyOn(log, "error").mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const run = vi.fn().mockRejectedValueOnce(new Error("Once")).mockRejectedValueOnce(new Error("Twice"));
    await expect(runFollowUp({ kind: "flaky", run }, { n: 1 })).rejects.toThrow("Once");
    const runsAfter = async (seconds: number) => {
      await advanceClock(seconds);
      await Promise.all([1, 2].map(() => finishDueFollowUps([{ kind: "flaky", run }])));
      return run.mock.calls.length;
    };
    expect([await runsAfter(1), await runsAfter(5), await runsAfter(5), await runsAfter(30)]).toEqual([1, 2, 2, 3]);
    expect(run).toHaveBeenLastCalledWith({ n: 1 });
    expect(await db().$count(followUps)).toBe(0);
  });
});

import { randomUUID } from "node:crypto";
import { and, eq, gt, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { readClock } from "@/db/clock";
import { databaseNow } from "@/db/columns";
import { users } from "@/db/schema/accounts";
import { lessons } from "@/db/schema/classes";
import { deckCopies } from "@/db/schema/decks";
import { games, seats } from "@/db/schema/games";
import { groupMembers } from "@/db/schema/groups";
import type { PlayHomeworkInput, PupilHomework } from "@/lib/contracts/homework";
import { isUuid } from "@/lib/contracts/ids";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { ifClosed } from "@/lib/server/accounts/admission";
import { UNNAMED_GUEST } from "@/lib/server/accounts/guests";
import { openSession, type SignedIn, type Visitor } from "@/lib/server/accounts/sessions";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { changeGame } from "@/lib/server/games/change";
import { giveSeat } from "@/lib/server/games/clock";
import { loadMembers } from "@/lib/server/games/load";
import { insertGame } from "@/lib/server/games/save";
import { draftGroupGame } from "@/lib/server/groups/games";
import { noSuchCode } from "@/lib/server/groups/join-codes";
import { changeGroup, type StoredGroup } from "@/lib/server/groups/stored-group";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { runFollowUp } from "@/lib/server/platform/follow-ups";
import { labelOfCopy } from "@/lib/server/questions/copies";
import { followHomeCode, type HomePupil, pupilsOnDevice, releaseHomework } from "./home-codes";
import { homeworkState, isOpenHomework } from "./homework";
import { classKey, type LessonRow } from "./stored-class";
import { type MissesFirst, prepareMissesFirst, tallyClass } from "./tallies";

// A pupil's side of homework: what they have to do, and the way to their own game against a bot.

const canBePlayed = and(isOpenHomework, gt(lessons.endsAt, databaseNow));

async function homeworkOf({ id, name, code, classId, className }: HomePupil): Promise<PupilHomework> {
  const theirGames = db().select({ id: seats.gameId }).from(seats).where(eq(seats.groupMemberId, id));
  const rows = await db()
    .select({
      id: lessons.id,
      deck: { id: deckCopies.id, name: deckCopies.name, builtIn: deckCopies.builtIn },
      dueAt: lessons.endsAt,
      state: homeworkState,
    })
    .from(lessons)
    .innerJoin(deckCopies, eq(deckCopies.id, lessons.deckId))
    .leftJoin(games, and(eq(games.lessonId, lessons.id), sql`${games.id} in ${theirGames}`))
    .where(and(eq(lessons.groupId, classId), canBePlayed))
    .orderBy(lessons.endsAt, lessons.number);
  return { name, code, className, homework: rows.map((row) => ({ ...row, dueAt: row.dueAt.toISOString() })) };
}

/** It only reads, since chat apps open a link to preview it. */
export async function openHomeCode(code: string, address: string): Promise<Result<PupilHomework>> {
  const pupil = await followHomeCode(code, address);
  return pupil.ok ? ok(await homeworkOf(pupil.value)) : pupil;
}

/** For coming back without the slip. Brothers and sisters may share a device. */
export async function homeworkOnDevice(viewer: Viewer): Promise<PupilHomework[]> {
  return Promise.all((await pupilsOnDevice(viewer.id)).map(homeworkOf));
}

function homeworkIsOver(): Failure {
  return fail("game_over", "groupFailures.homeworkOver");
}

async function findHomework(database: Database, classId: string, id: string): Promise<LessonRow | undefined> {
  if (!isUuid(id)) return undefined;
  const [homework] = await database
    .select()
    .from(lessons)
    .where(and(eq(lessons.id, id), eq(lessons.groupId, classId), canBePlayed));
  return homework;
}

async function gameOf(database: Database, homeworkId: string, pupilId: string): Promise<string | undefined> {
  const [game] = await database
    .select({ id: games.id })
    .from(seats)
    .innerJoin(games, and(eq(games.id, seats.gameId), eq(games.lessonId, homeworkId)))
    .where(eq(seats.groupMemberId, pupilId));
  return game?.id;
}

type Setting = { homework: LessonRow; pupilId: string; missesFirst: MissesFirst };

/** The seat is nobody's yet, so the game waits until `seatDevice` hands it over. */
async function addGame(
  tx: Database,
  { group, members }: StoredGroup,
  { homework, pupilId, missesFirst }: Setting,
): Promise<string> {
  const { id: lessonId, settings, endsAt, deckId } = homework;
  const tableNumber = (await tx.$count(games, eq(games.lessonId, lessonId))) + 1;
  const { board, rules } = settings;
  const draft = draftGroupGame({
    group,
    players: members.flatMap((pupil) => (pupil.id === pupilId ? { ...pupil, userId: null } : [])),
    settings: { origin: "homework", board, rules, turnLimit: null, chatOn: false, endsAt, lessonId, tableNumber },
    deck: deckId ? { id: deckId, ...(await labelOfCopy(deckId, tx)) } : null,
    withBot: true,
    people: await loadMembers([group.ownerId], tx),
    now: await readClock(tx),
  });
  await missesFirst(tx, draft.seats);
  await insertGame(tx, draft);
  return draft.game.id;
}

/** The code is checked again for the game's own commit, as the teacher may have replaced it meanwhile. */
async function seatDevice(gameId: string, { id: pupilId, code }: HomePupil, deviceId: string): Promise<Result> {
  const people = await loadMembers([deviceId]);
  const hasCode = async (): Promise<boolean> =>
    (await db().$count(groupMembers, and(eq(groupMembers.id, pupilId), eq(groupMembers.homeCode, code)))) > 0;
  await runFollowUp(releaseHomework, { pupilId, keepOn: deviceId });
  const seated = await changeGame(gameId, async (draft) => {
    const seat = draft.seats.find(({ groupMemberId }) => groupMemberId === pupilId);
    if (!seat || !(await hasCode())) return noSuchCode();
    draft.people.push(...people);
    giveSeat(draft, seat, deviceId);
    return null;
  });
  return seated.ok ? ok(null) : seated;
}

/** Starts the pupil's game, or finds it, and brings it to this device. `admit` runs only if there is one to play. */
async function enter<Value>(
  { code, homeworkId }: PlayHomeworkInput,
  { deviceId, address }: { deviceId: string; address: string },
  admit: (tx: Database) => Promise<Value>,
): Promise<Result<{ gameId: string; admitted: Value }>> {
  const found = await followHomeCode(code, address);
  if (!found.ok) return found;
  const pupil = found.value;
  const allowed = await checkLimit("create-game", pupil.id);
  if (!allowed.ok) return allowed;
  const set = await findHomework(db(), pupil.classId, homeworkId);
  if (!set) return homeworkIsOver();
  if (!(await gameOf(db(), set.id, pupil.id))) await tallyClass(pupil.classId, set.id);
  const missesFirst = await prepareMissesFirst(set);
  const entered = await changeGroup(classKey(pupil.classId), async (tx, stored) => {
    if (!stored.members.some(({ id }) => id === pupil.id)) return noSuchCode();
    const homework = await findHomework(tx, pupil.classId, homeworkId);
    if (!homework) return homeworkIsOver();
    const gameId =
      (await gameOf(tx, homeworkId, pupil.id)) ??
      (await addGame(tx, stored, { homework, pupilId: pupil.id, missesFirst }));
    return ok({ gameId, admitted: await admit(tx) });
  });
  if (!entered.ok) return entered;
  const seated = await seatDevice(entered.value.gameId, pupil, deviceId);
  return seated.ok ? entered : seated;
}

/** For a browser that is signed in already. Doing it twice is harmless. */
export async function playHomework(
  viewer: Viewer,
  input: PlayHomeworkInput,
  address: string,
): Promise<Result<{ gameId: string }>> {
  const entered = await enter(input, { deviceId: viewer.id, address }, async () => null);
  return entered.ok ? ok({ gameId: entered.value.gameId }) : entered;
}

/** Makes the device a guest, who bears no pupil's name. The code is its invitation where sign-up takes one. */
export async function playHomeworkOnNewDevice(
  visitor: Visitor,
  input: PlayHomeworkInput,
): Promise<Result<SignedIn & { gameId: string }>> {
  const closed = await ifClosed(db());
  if (closed) return closed;
  const deviceId = randomUUID();
  const entered = await enter(input, { deviceId, address: visitor.address }, async (tx) => {
    await tx.insert(users).values({ id: deviceId, displayName: UNNAMED_GUEST });
    return openSession(tx, deviceId, visitor);
  });
  return entered.ok ? ok({ ...entered.value.admitted, gameId: entered.value.gameId }) : entered;
}

/** For a device that others use too. The games wait, and the code brings them back. */
export async function leaveHomework(viewer: Viewer): Promise<Result> {
  await runFollowUp(releaseHomework, { deviceId: viewer.id });
  return ok(null);
}

import { and, desc, eq, isNull, not, sql } from "drizzle-orm";
import type { z } from "zod";
import { db } from "@/db/client";
import { lessons } from "@/db/schema/classes";
import { games } from "@/db/schema/games";
import { groupMembers, groups } from "@/db/schema/groups";
import { parseMissesId } from "@/lib/classes/misses-id";
import type {
  ClassInput,
  ClassSummary,
  classChangeInput,
  LessonSettings,
  PupilInput,
  SchoolClass,
} from "@/lib/contracts/classes";
import { CLASS_SUBJECT } from "@/lib/contracts/groups";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import { ifOverQuota } from "@/lib/server/accounts/quota";
import { ifGuest, type Viewer } from "@/lib/server/accounts/viewer";
import { deleteGroup } from "@/lib/server/groups/deletion";
import { codeFor, retireCode } from "@/lib/server/groups/join-codes";
import { addNames, insertGroup, moveMember, removeMember, renameMember } from "@/lib/server/groups/membership";
import { changeGames } from "@/lib/server/groups/seats";
import { changeGroup, findGroup, loadGroup, noSuchMember } from "@/lib/server/groups/stored-group";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { publishChange } from "@/lib/server/platform/broadcast";
import { type FollowUp, recordFollowUp, runFollowUp, withFollowUps } from "@/lib/server/platform/follow-ups";
import { sourceOfCopy } from "@/lib/server/questions/copies";
import { dismissTablets, forgetHeldNames } from "./forgetting";
import { releaseHomework } from "./home-codes";
import { listHomework } from "./homework";
import { asTeacher, classKey, findClass, type LessonRow, openList, tabletsOf } from "./stored-class";
import { tallyClass } from "./tallies";

// What a teacher does with a class.

const LESSONS_LISTED = 50;

/** It takes an account: a guest who lost their cookie would leave children's names that nobody could delete. */
export async function createClass(
  viewer: Viewer,
  { name, names }: { name: string; names: string[] },
): Promise<Result<{ id: string }>> {
  const allowed = ifGuest(viewer) ?? (await ifOverQuota(viewer)) ?? (await checkLimit("class-change", viewer.id));
  if (!allowed.ok) return allowed;
  return db().transaction(async (tx) => {
    const group = await insertGroup(tx, { kind: "class", name, ownerId: viewer.id, chatOn: false });
    if (!group.ok) return group;
    await openList(tx, group.value.id);
    return mapResult(await addNames(tx, { group: group.value, members: [] }, names), () => ({ id: group.value.id }));
  });
}

export function listClasses(viewer: Viewer): Promise<ClassSummary[]> {
  return db()
    .select({
      id: groups.id,
      name: groups.name,
      pupils: db().$count(groupMembers, eq(groupMembers.groupId, groups.id)),
    })
    .from(groups)
    .where(and(eq(groups.ownerId, viewer.id), eq(groups.kind, "class"), not(groups.deleting)))
    .orderBy(groups.createdAt);
}

/** After a lesson on some misses, the next one goes back to the deck that they came from. */
async function usualSettings(viewer: Viewer, { settings, deckId }: LessonRow): Promise<LessonSettings> {
  return deckId && parseMissesId(settings.deck ?? "")
    ? { ...settings, deck: await sourceOfCopy(viewer, deckId) }
    : settings;
}

export async function readClass(viewer: Viewer, { classId }: ClassInput): Promise<Result<SchoolClass>> {
  const stored = await findClass(viewer, classId);
  if (!stored.ok) return stored;
  const { id, name, isOpen, openUntil, chatOn } = stored.value.group;
  const taught = await db()
    .select({
      id: lessons.id,
      startedAt: lessons.startedAt,
      endedAt: lessons.endedAt,
      hasQuestions: sql<boolean>`${lessons.settings} ->> 'deck' is not null`,
      inTeams: sql<boolean>`exists (select from games join seats on seats.game_id = games.id
        where games.lesson_id = lessons.id and seats.user_id = games.host_id and seats.group_member_id is null)`,
    })
    .from(lessons)
    .where(and(eq(lessons.groupId, id), eq(lessons.kind, "lesson")))
    .orderBy(desc(lessons.number))
    .limit(LESSONS_LISTED);
  const [last] = taught[0] ? await db().select().from(lessons).where(eq(lessons.id, taught[0].id)) : [];
  return ok({
    id,
    name,
    code: await codeFor({ groupId: id }),
    locked: !isOpen,
    openUntil: isOpen && openUntil ? openUntil.toISOString() : null,
    chatOn,
    pupils: stored.value.members.map((pupil) => ({ id: pupil.id, name: pupil.name, tablet: pupil.userId })),
    lessons: taught.map((lesson) => ({
      ...lesson,
      startedAt: lesson.startedAt.toISOString(),
      endedAt: lesson.endedAt?.toISOString() ?? null,
    })),
    homework: await listHomework(id),
    lastSettings: last ? await usualSettings(viewer, last) : null,
  });
}

export const switchTableChat: FollowUp<ClassInput> = {
  kind: "switch-table-chat",
  async run({ classId }) {
    const playing = await db()
      .select({ id: games.id })
      .from(games)
      .where(and(eq(games.groupId, classId), eq(games.origin, "lesson"), isNull(games.endedAt)));
    await changeGames(
      playing.map(({ id }) => id),
      async ({ game }) => {
        game.chatOn = (await findGroup(classKey(classId)))?.chatOn ?? false;
        return null;
      },
    );
  },
};

/** Unlocking opens the list for its full time again. Chat also changes at the tables that are playing. */
export function changeClass(
  viewer: Viewer,
  { classId, ...changes }: z.infer<typeof classChangeInput>,
): Promise<Result> {
  return asTeacher(viewer, classId, ({ group }) =>
    changeGroup(group, async (tx) => {
      await tx
        .update(groups)
        .set({ id: group.id, ...changes, ...(changes.locked && { openUntil: null }) })
        .where(eq(groups.id, group.id));
      if (changes.locked === false) await openList(tx, group.id);
      if (changes.chatOn !== undefined) await recordFollowUp(tx, switchTableChat, { classId });
      return ok(null);
    }),
  );
}

/** For a code that has reached people outside the class. Tablets that are in stay in. */
export function changeCode(viewer: Viewer, { classId }: ClassInput): Promise<Result> {
  return asTeacher(viewer, classId, async ({ group }) => {
    await retireCode({ groupId: group.id });
    return ok(null);
  });
}

export function addPupils(viewer: Viewer, { classId, names }: ClassInput & { names: string[] }): Promise<Result> {
  return asTeacher(viewer, classId, ({ group }) => changeGroup(group, (tx, stored) => addNames(tx, stored, names)));
}

export function renamePupil(
  viewer: Viewer,
  { classId, pupilId, name }: PupilInput & { name: string },
): Promise<Result> {
  return asTeacher(viewer, classId, async ({ group, members }) => {
    const renamed = await renameMember(group, pupilId, name);
    publishChange(tabletsOf({ group, members: members.filter(({ id }) => id === pupilId) }), CLASS_SUBJECT);
    return renamed;
  });
}

export function removePupil(viewer: Viewer, { classId, pupilId }: PupilInput): Promise<Result> {
  return asTeacher(viewer, classId, async ({ group, members }) => {
    const pupil = members.find(({ id }) => id === pupilId);
    if (!pupil) return noSuchMember();
    await runFollowUp(releaseHomework, { pupilId });
    const removed = await removeMember(group, pupil.id);
    await dismissTablets(tabletsOf({ group, members: [pupil] }));
    return removed;
  });
}

/** Their private code and their misses go with them. The earlier class's reports keep their answers. */
export function movePupil(
  viewer: Viewer,
  { classId, pupilId, toClassId }: PupilInput & { toClassId: string },
): Promise<Result> {
  return asTeacher(viewer, classId, async ({ group }) => {
    const other = await findClass(viewer, toClassId);
    if (!other.ok) return other;
    const toId = other.value.group.id;
    await tallyClass(group.id);
    return withFollowUps(async (tx) => {
      // Always in the same order, so that two moves in opposite directions can't wait for each other.
      for (const id of [group.id, toId].sort()) await findGroup(classKey(id), tx);
      const [from, to] = [await loadGroup(group, tx), await loadGroup(classKey(toId), tx)];
      if (to?.members.some(({ id }) => id === pupilId)) return ok(null);
      const pupil = from?.members.find(({ id }) => id === pupilId);
      if (!pupil || !to) return noSuchMember();
      const moved = await moveMember(tx, pupil, to);
      if (!moved.ok) return moved;
      await recordFollowUp(tx, releaseHomework, { pupilId });
      await recordFollowUp(tx, forgetHeldNames, { classId: toId, pupilId });
      return moved;
    });
  });
}

/** For a name that the wrong pupil tapped, or whose tablet has died. Without a pupil, every tablet forgets. */
export function freeNames(viewer: Viewer, { classId, pupilId }: ClassInput & { pupilId?: string }): Promise<Result> {
  return asTeacher(viewer, classId, async ({ group, members }) => {
    if (pupilId !== undefined && !members.some(({ id }) => id === pupilId)) return noSuchMember();
    await runFollowUp(forgetHeldNames, { classId: group.id, pupilId });
    return ok(null);
  });
}

export function deleteClass(viewer: Viewer, { classId }: ClassInput): Promise<Result> {
  return asTeacher(viewer, classId, async (stored) => {
    await deleteGroup(stored.group);
    await dismissTablets(tabletsOf(stored));
    return ok(null);
  });
}

import { randomUUID } from "node:crypto";
import { and, desc, eq, inArray, isNotNull, or, sql } from "drizzle-orm";
import { type Database, db, prepared } from "@/db/client";
import { secondsFromNow } from "@/db/columns";
import { commitNow } from "@/db/last-commit";
import { users } from "@/db/schema/accounts";
import { lessons } from "@/db/schema/classes";
import { games, seats } from "@/db/schema/games";
import { groupMembers, groups } from "@/db/schema/groups";
import type { Roster, Tablet, TakeNamesInput } from "@/lib/contracts/classes";
import { CLASS_SUBJECT, lessonLimits } from "@/lib/contracts/groups";
import { isUuid } from "@/lib/contracts/ids";
import { parseCode } from "@/lib/contracts/join-code";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { ifClosed } from "@/lib/server/accounts/admission";
import { UNNAMED_GUEST } from "@/lib/server/accounts/guests";
import { openSession, type SignedIn, type Visitor } from "@/lib/server/accounts/sessions";
import { ifSuspended } from "@/lib/server/accounts/suspension";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { later } from "@/lib/server/games/clock";
import { followCode, noSuchCode } from "@/lib/server/groups/join-codes";
import { findGroup, type GroupRow, groupColumns, noSuchMember } from "@/lib/server/groups/stored-group";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { publishChange } from "@/lib/server/platform/broadcast";
import { recordFollowUp, runFollowUp, withFollowUps } from "@/lib/server/platform/follow-ups";
import { forgetHeldNames } from "./forgetting";
import { seatLatecomers } from "./latecomers";
import { classKey, isUnderWay, runningLesson } from "./stored-class";

// A pupil's side of a class: the code, the list of names, and the way to their table.

/** What a typed code opens: a game's invite link, or a class's list of names. */
export type Opened = { invite: string; class: null } | { invite: null; class: Roster };

type Listed = [id: string, name: string, tabletId: string | null, isExpected: boolean];

/** Locking a class keeps newcomers out, and not a pupil who has had a seat in the lesson under way. */
const isInLesson = sql<boolean>`exists (select from lessons
  join games on games.lesson_id = lessons.id join seats on seats.game_id = games.id
  where lessons.group_id = group_members.group_id and ${isUnderWay} and seats.group_member_id = group_members.id)`;

/** The names come as one value, since a row for each costs the driver far more, and every pupil reads them all. */
const listOfNames = prepared((database) =>
  database
    .select({
      name: groups.name,
      isOpen: groupColumns.isOpen,
      listed: sql<
        Listed[]
      >`(select coalesce(json_agg(json_build_array(m.id, m.name, m.holder_id, m.is_expected) order by m.joined_at, m.name), '[]')
        from (select *, holder_id is null and ${isInLesson} as is_expected
          from group_members where group_id = groups.id) m)`,
    })
    .from(groups)
    .where(and(eq(groups.id, sql.placeholder("classId")), eq(groups.kind, "class")))
    .prepare("list_of_names"),
);

export async function openCode(viewer: Viewer | null, code: string, address: string): Promise<Result<Opened>> {
  const target = await followCode(code, address);
  if (!target.ok) return target;
  if ("linkToken" in target.value) return ok({ invite: target.value.linkToken, class: null });
  const [found] = await listOfNames().execute({ classId: target.value.groupId });
  if (!found) return noSuchCode();
  const { name, isOpen, listed } = found;
  const pupils = listed
    .filter(([, , tabletId, isExpected]) => isOpen || isExpected || tabletId === viewer?.id)
    .map(([id, name, tabletId]): Roster["pupils"][number] => {
      const held = tabletId === viewer?.id ? "mine" : "taken";
      return { id, name, state: tabletId === null ? "free" : held };
    });
  return ok({ invite: null, class: { name, locked: !isOpen, pupils } });
}

/** Tapping a name that the tablet holds already is harmless, even once the list has closed. */
async function unlessFree(
  tx: Database,
  group: GroupRow,
  pupilIds: string[],
  tabletId: string,
): Promise<Failure | null> {
  const inClass = eq(groupMembers.groupId, group.id);
  const concerned = await tx
    .select({
      id: groupMembers.id,
      name: sql<string>`${groupMembers.name}`,
      holderId: groupMembers.holderId,
      isInLesson,
      present: tx.$count(groupMembers, and(inClass, isNotNull(groupMembers.holderId))),
    })
    .from(groupMembers)
    .where(and(inClass, or(inArray(groupMembers.id, pupilIds.filter(isUuid)), eq(groupMembers.holderId, tabletId))));
  if (!pupilIds.every((pupilId) => concerned.some(({ id }) => id === pupilId))) return noSuchMember();
  const wanted = concerned.filter(({ holderId }) => holderId !== tabletId);
  if (!wanted[0]) return null;
  if (!group.isOpen && !wanted.every((pupil) => pupil.isInLesson)) return fail("forbidden", "groupFailures.locked");
  const taken = wanted.find(({ holderId }) => holderId !== null);
  if (taken) return fail("wrong_moment", "groupFailures.nameTaken", { values: { name: taken.name } });
  const { pupils, pupilsPerTablet } = lessonLimits;
  if (concerned.length > pupilsPerTablet)
    return fail("wrong_moment", "groupFailures.tabletFull", { values: { max: pupilsPerTablet } });
  return wanted[0].present + wanted.length > pupils
    ? fail("game_full", "groupFailures.lessonFull", { values: { max: pupils } })
    : null;
}

/** `admit` runs with the names, and only if they can be had. */
async function holdNames<Value>(
  { code, pupilIds }: TakeNamesInput,
  { tabletId, address }: { tabletId: string; address: string },
  admit: (tx: Database) => Promise<Value>,
): Promise<Result<{ classId: string; admitted: Value }>> {
  const target = await followCode(code, address);
  if (!target.ok) return target;
  if (!("groupId" in target.value)) return noSuchCode();
  const classId = target.value.groupId;
  // Counted by class and not as sign-ups, since a whole school may be behind one address.
  const allowed = await checkLimit("tap-name", `${classId} ${address}`);
  if (!allowed.ok) return allowed;
  const held = await withFollowUps(async (tx) => {
    const group = await findGroup(classKey(classId), tx);
    if (!group || (await ifSuspended(tx, group.ownerId))) return noSuchCode();
    const refusal = await unlessFree(tx, group, pupilIds, tabletId);
    if (refusal) return refusal;
    const admitted = await admit(tx);
    const lesson = await runningLesson(tx, classId);
    const { before, after } = lessonLimits.rememberSeconds;
    const heldUntil = lesson ? later(lesson.endsAt, after) : secondsFromNow(before);
    const onTablet = and(eq(groupMembers.groupId, classId), eq(groupMembers.holderId, tabletId));
    await tx
      .update(groupMembers)
      .set({ holderId: tabletId, heldUntil, heldByCode: parseCode(code) })
      .where(or(inArray(groupMembers.id, pupilIds), onTablet));
    if (lesson) await recordFollowUp(tx, seatLatecomers, { classId, tabletId });
    return ok({ admitted, lesson, teacherId: group.ownerId });
  });
  if (!held.ok) return held;
  const { admitted, lesson, teacherId } = held.value;
  // The reply names their table, so the seating can't wait until the action has ended.
  if (lesson) await commitNow();
  publishChange([teacherId, tabletId], CLASS_SUBJECT);
  return ok({ classId, admitted });
}

/** For a browser that is signed in already. Names that it held in another class are given back. */
export async function takeNames(viewer: Viewer, input: TakeNamesInput, address: string): Promise<Result> {
  const held = await holdNames(input, { tabletId: viewer.id, address }, async () => null);
  if (!held.ok) return held;
  await runFollowUp(forgetHeldNames, { tabletId: viewer.id, keepIn: held.value.classId });
  return ok(null);
}

/** Makes the tablet a guest, who bears no pupil's name. The code is its invitation where sign-up takes one. */
export async function takeNamesOnNewTablet(visitor: Visitor, input: TakeNamesInput): Promise<Result<SignedIn>> {
  const closed = await ifClosed(db());
  if (closed) return closed;
  const tabletId = randomUUID();
  const held = await holdNames(input, { tabletId, address: visitor.address }, async (tx) => {
    await tx.insert(users).values({ id: tabletId, displayName: UNNAMED_GUEST });
    return openSession(tx, tabletId, visitor);
  });
  return held.ok ? ok(held.value.admitted) : held;
}

const namesOnTablet = prepared((database) => {
  const tabletId = sql.placeholder("tabletId");
  const table = database
    .select({ id: games.id })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .innerJoin(lessons, and(eq(lessons.id, games.lessonId), eq(lessons.groupId, groups.id), isUnderWay))
    .where(eq(seats.userId, tabletId))
    .orderBy(
      sql`${seats.groupMemberId} is distinct from ${groupMembers.id}`,
      sql`${games.endedAt} is not null or ${seats.resignedAt} is not null`,
      desc(games.ordinal),
    )
    .limit(1);
  return database
    .select({
      name: groupMembers.name,
      className: groups.name,
      code: groupMembers.heldByCode,
      gameId: sql<string | null>`${table}`,
    })
    .from(groupMembers)
    .innerJoin(groups, eq(groups.id, groupMembers.groupId))
    .where(and(eq(groupMembers.holderId, tabletId), isNotNull(groupMembers.heldUntil)))
    .orderBy(groupMembers.name)
    .prepare("names_on_tablet");
});

/** Null for someone who holds no pupil's name. */
export async function readTablet(viewer: Viewer): Promise<Tablet | null> {
  const held = await namesOnTablet().execute({ tabletId: viewer.id });
  if (!held[0]) return null;
  const { className, code, gameId } = held[0];
  const names = held.flatMap(({ name }) => name ?? []);
  const tables = held.flatMap(({ name, gameId }) => (name && gameId ? [{ name, gameId }] : []));
  return { className, code: code ?? "", names, gameId, tables };
}

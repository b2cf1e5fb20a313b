import { randomUUID } from "node:crypto";
import { and, desc, eq, inArray, isNotNull, isNull, ne, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { secondsFromNow } from "@/db/columns";
import { users } from "@/db/schema/accounts";
import { games, seats } from "@/db/schema/games";
import { groupMembers, groups, lessons } from "@/db/schema/groups";
import type { Roster, Tablet, TakeNamesInput } from "@/lib/contracts/classes";
import { CLASS_SUBJECT, lessonLimits } from "@/lib/contracts/groups";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { ifClosed } from "@/lib/server/accounts/admission";
import { UNNAMED_GUEST } from "@/lib/server/accounts/guests";
import { openSession, type SignedIn, type Visitor } from "@/lib/server/accounts/sessions";
import { ifSuspended } from "@/lib/server/accounts/suspension";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { later } from "@/lib/server/games/clock";
import { codeFor, followCode, noSuchCode } from "@/lib/server/groups/join-codes";
import { changeGroup, loadGroup, noSuchMember, type StoredGroup } from "@/lib/server/groups/stored-group";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { publishChange } from "@/lib/server/platform/broadcast";
import { forgetNames } from "./forgetting";
import { seatLatecomers } from "./latecomers";
import { classKey, runningLesson } from "./stored-class";

// A pupil's side of a class: the code, the list of names, and the way to their table.

/** What a typed code opens: a game's invite link, or a class's list of names. */
export type Opened = { invite: string; class: null } | { invite: null; class: Roster };

export async function openCode(viewer: Viewer | null, code: string, address: string): Promise<Result<Opened>> {
  const target = await followCode(code, address);
  if (!target.ok) return target;
  if ("linkToken" in target.value) return ok({ invite: target.value.linkToken, class: null });
  const stored = await loadGroup(classKey(target.value.groupId));
  if (!stored) return noSuchCode();
  const [{ name }, locked] = [stored.group, !stored.group.isOpen];
  const pupils = stored.members.map(({ id, name, userId }): Roster["pupils"][number] => {
    const held = userId === viewer?.id ? "mine" : "taken";
    return { id, name, state: userId === null ? "free" : held };
  });
  return ok({
    invite: null,
    class: { name, locked, pupils: pupils.filter(({ state }) => !locked || state === "mine") },
  });
}

/** Tapping a name that the tablet holds already is harmless, even once the list has closed. */
function unlessFree({ group, members }: StoredGroup, pupilIds: string[], tabletId: string): Failure | null {
  const wanted = members.filter(({ id, userId }) => pupilIds.includes(id) && userId !== tabletId);
  if (!pupilIds.every((pupilId) => members.some(({ id }) => id === pupilId))) return noSuchMember();
  if (wanted.length === 0) return null;
  if (!group.isOpen) return fail("forbidden", "groupFailures.locked");
  const taken = wanted.find(({ userId }) => userId !== null);
  if (taken) return fail("wrong_moment", "groupFailures.nameTaken", { values: { name: taken.name } });
  const { pupils, pupilsPerTablet } = lessonLimits;
  if (members.filter(({ userId }) => userId === tabletId).length + wanted.length > pupilsPerTablet)
    return fail("wrong_moment", "groupFailures.tabletFull", { values: { max: pupilsPerTablet } });
  return members.filter(({ userId }) => userId !== null).length + wanted.length > pupils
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
  const held = await changeGroup(classKey(classId), async (tx, stored) => {
    if (await ifSuspended(tx, stored.group.ownerId)) return noSuchCode();
    const refusal = unlessFree(stored, pupilIds, tabletId);
    if (refusal) return refusal;
    const admitted = await admit(tx);
    const lesson = await runningLesson(tx, classId);
    const { before, after } = lessonLimits.rememberSeconds;
    const heldUntil = lesson ? later(lesson.endsAt, after) : secondsFromNow(before);
    await tx.update(groupMembers).set({ holderId: tabletId, heldUntil }).where(inArray(groupMembers.id, pupilIds));
    return ok({ admitted, lesson, teacherId: stored.group.ownerId });
  });
  if (!held.ok) return held;
  const { admitted, lesson, teacherId } = held.value;
  if (lesson) await seatLatecomers(lesson, tabletId);
  publishChange([teacherId, tabletId], CLASS_SUBJECT);
  return ok({ classId, admitted });
}

/** For a browser that is signed in already. Names that it held in another class are given back. */
export async function takeNames(viewer: Viewer, input: TakeNamesInput, address: string): Promise<Result> {
  const held = await holdNames(input, { tabletId: viewer.id, address }, async () => null);
  if (!held.ok) return held;
  await forgetNames(and(eq(groupMembers.holderId, viewer.id), ne(groupMembers.groupId, held.value.classId)));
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

/** Null for someone who holds no pupil's name. */
export async function readTablet(viewer: Viewer): Promise<Tablet | null> {
  const held = await db()
    .select({ name: groupMembers.name, classId: groups.id, className: groups.name })
    .from(groupMembers)
    .innerJoin(groups, eq(groups.id, groupMembers.groupId))
    .where(and(eq(groupMembers.holderId, viewer.id), isNotNull(groupMembers.heldUntil)))
    .orderBy(groupMembers.name);
  if (!held[0]) return null;
  const { classId, className } = held[0];
  const [table] = await db()
    .select({ id: games.id })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .innerJoin(lessons, and(eq(lessons.id, games.lessonId), eq(lessons.groupId, classId), isNull(lessons.endedAt)))
    .where(eq(seats.userId, viewer.id))
    .orderBy(sql`${games.endedAt} is not null or ${seats.resignedAt} is not null`, desc(games.ordinal))
    .limit(1);
  const names = held.flatMap(({ name }) => name ?? []);
  return { className, code: await codeFor({ groupId: classId }), names, gameId: table?.id ?? null };
}

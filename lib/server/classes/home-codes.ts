import { and, eq, inArray, isNotNull, isNull, not, type SQL } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { games, seats } from "@/db/schema/games";
import { groupMembers, groups } from "@/db/schema/groups";
import type { ClassInput, PupilInput } from "@/lib/contracts/classes";
import type { Slip } from "@/lib/contracts/homework";
import { HOME_CODE_LENGTH, parseCode } from "@/lib/contracts/join-code";
import { ok, type Result } from "@/lib/contracts/result";
import { ifSuspended } from "@/lib/server/accounts/suspension";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { giveSeat } from "@/lib/server/games/clock";
import { noSuchCode, randomCode } from "@/lib/server/groups/join-codes";
import { changeSeats } from "@/lib/server/groups/seats";
import { changeGroup, noSuchMember } from "@/lib/server/groups/stored-group";
import { limitCodeGuesses } from "@/lib/server/limits/code-guesses";
import { type FollowUp, recordFollowUp } from "@/lib/server/platform/follow-ups";
import { dismissTablets } from "./forgetting";
import { asTeacher, findClass } from "./stored-class";

// Each pupil's private code, which opens their own homework and nothing else. A device that has played with it holds
// that pupil's homework seats, but never their name in class, so the pupil doesn't count as present in a lesson.

export type HomePupil = { id: string; name: string; code: string; classId: string; className: string };

/** Pupils of classes that are being deleted, or whose teacher is suspended, are left out. */
export async function findHomePupils(which: SQL | undefined, database: Database = db()): Promise<HomePupil[]> {
  const rows = await database
    .select({ pupil: groupMembers, group: groups })
    .from(groupMembers)
    .innerJoin(groups, and(eq(groups.id, groupMembers.groupId), not(groups.deleting)))
    .where(which)
    .orderBy(groupMembers.name);
  const found: HomePupil[] = [];
  for (const { pupil, group } of rows) {
    const { id, name, homeCode: code } = pupil;
    if (name && code && !(await ifSuspended(database, group.ownerId)))
      found.push({ id, name, code, classId: group.id, className: group.name });
  }
  return found;
}

/** The only way from a typed code to its pupil, so that every guess counts. */
export async function followHomeCode(typed: string, address: string): Promise<Result<HomePupil>> {
  const code = parseCode(typed, HOME_CODE_LENGTH);
  if (!code) return noSuchCode();
  return limitCodeGuesses({ code, address }, async () => {
    const [pupil] = await findHomePupils(eq(groupMembers.homeCode, code));
    return pupil ? ok(pupil) : noSuchCode();
  });
}

/** Takes a pupil's homework games from every device but `keepOn`, or a device's from all its pupils. The games wait. */
export const releaseHomework: FollowUp<{ pupilId: string; keepOn?: string } | { deviceId: string }> = {
  kind: "release-homework",
  async run(which) {
    const theirs = "pupilId" in which ? eq(seats.groupMemberId, which.pupilId) : eq(seats.userId, which.deviceId);
    const held = await db()
      .select({ gameId: seats.gameId, seatId: seats.id, deviceId: seats.userId })
      .from(seats)
      .innerJoin(games, and(eq(games.id, seats.gameId), eq(games.origin, "homework")))
      .where(and(theirs, isNotNull(seats.userId)));
    const released = held.filter(({ deviceId }) => !("keepOn" in which) || deviceId !== which.keepOn);
    const deviceIds = new Set(released.flatMap(({ deviceId }) => deviceId ?? []));
    await changeSeats(released, (draft, seat) => {
      if (seat.userId && deviceIds.has(seat.userId)) giveSeat(draft, seat, null);
    });
    await dismissTablets([...deviceIds]);
  },
};

/** The pupils whose homework is on a device. */
export function pupilsOnDevice(deviceId: string): Promise<HomePupil[]> {
  const seated = db()
    .select({ id: seats.groupMemberId })
    .from(seats)
    .innerJoin(games, and(eq(games.id, seats.gameId), eq(games.origin, "homework")))
    .where(eq(seats.userId, deviceId));
  return findHomePupils(inArray(groupMembers.id, seated));
}

/** Codes are made when they are first asked for, so that a class without homework gives a guesser nothing to hit. */
export async function readSlips(
  viewer: Viewer,
  { classId }: ClassInput,
): Promise<Result<{ className: string; slips: Slip[] }>> {
  const stored = await findClass(viewer, classId);
  if (!stored.ok) return stored;
  return changeGroup(stored.value.group, async (tx, { group }) => {
    const { id, name, homeCode } = groupMembers;
    const inClass = eq(groupMembers.groupId, group.id);
    for (const pupil of await tx
      .select({ id })
      .from(groupMembers)
      .where(and(inClass, isNull(homeCode))))
      await tx
        .update(groupMembers)
        .set({ homeCode: randomCode(HOME_CODE_LENGTH) })
        .where(eq(id, pupil.id));
    const rows = await tx.select({ id, name, homeCode }).from(groupMembers).where(inClass);
    const slips = rows.map((row) => ({ id: row.id, name: row.name ?? "", code: row.homeCode ?? "" }));
    return ok({ className: group.name, slips });
  });
}

/**
 * For a slip that is lost, or that someone else has seen. The next `readSlips` makes the new code, by when the devices
 * that came in with the old one have been put out, and can't be told it.
 */
export function replaceHomeCode(viewer: Viewer, { classId, pupilId }: PupilInput): Promise<Result> {
  return asTeacher(viewer, classId, ({ group }) =>
    changeGroup(group, async (tx, { members }) => {
      if (!members.some(({ id }) => id === pupilId)) return noSuchMember();
      await tx.update(groupMembers).set({ homeCode: null }).where(eq(groupMembers.id, pupilId));
      await recordFollowUp(tx, releaseHomework, { pupilId });
      return ok(null);
    }),
  );
}

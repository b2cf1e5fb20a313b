import { eq, inArray, or } from "drizzle-orm";
import { db } from "@/db/client";
import { lessonReports, lessons } from "@/db/schema/classes";
import { groupMembers, groups } from "@/db/schema/groups";
import { exportCircle } from "@/lib/server/circles/export";
import { loadGroup } from "@/lib/server/groups/stored-group";
import { oneByOne } from "@/lib/server/platform/json-pieces";

function exportLessons(groupId: string): AsyncGenerator<object> {
  const { id, kind, settings, startedAt, endsAt, endedAt } = lessons;
  const listing = db().select({ id }).from(lessons).where(eq(lessons.groupId, groupId)).orderBy(startedAt);
  return oneByOne(listing, (one) =>
    db()
      .select({ kind, settings, startedAt, endsAt, endedAt, acceptedAnswers: lessonReports.accepted })
      .from(lessons)
      .leftJoin(lessonReports, eq(lessonReports.lessonId, id))
      .where(eq(id, one)),
  );
}

/** A user's groups, for their account's export. The games are in it already, since the owner hosts them all. */
export async function* exportGroups(userId: string): AsyncGenerator<object> {
  const joined = db().select({ id: groupMembers.groupId }).from(groupMembers).where(eq(groupMembers.userId, userId));
  const theirs = await db()
    .select()
    .from(groups)
    .where(or(eq(groups.ownerId, userId), inArray(groups.id, joined)))
    .orderBy(groups.createdAt);
  for (const { id, kind, name, ownerId, locked, chatOn, createdAt } of theirs) {
    const stored = await loadGroup({ id, kind });
    const members = stored?.members.map((member) => member.name);
    const circle = stored && kind === "circle" ? await exportCircle(stored) : {};
    yield {
      kind,
      name,
      owner: ownerId === userId,
      locked,
      chatOn,
      createdAt,
      members,
      lessons: exportLessons(id),
      ...circle,
    };
  }
}

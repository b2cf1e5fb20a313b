import { randomUUID } from "node:crypto";
import { and, desc, eq, isNotNull, isNull, lte, type SQL, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { readClock } from "@/db/clock";
import { databaseNow } from "@/db/columns";
import { lessons } from "@/db/schema/classes";
import { deckCopies } from "@/db/schema/decks";
import { games, seats } from "@/db/schema/games";
import { groupMembers } from "@/db/schema/groups";
import type { HomeworkState, HomeworkSummary, LessonInput } from "@/lib/contracts/classes";
import { CLASS_SUBJECT, homeworkLimits } from "@/lib/contracts/groups";
import type { NewHomeworkInput } from "@/lib/contracts/homework";
import { DAY } from "@/lib/contracts/limits";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { parseSetup } from "@/lib/engine/setup";
import { ifOverQuota } from "@/lib/server/accounts/quota";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { later } from "@/lib/server/games/clock";
import { changeGroup } from "@/lib/server/groups/stored-group";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { checkPlayable } from "@/lib/server/odds/playable";
import { publishChange } from "@/lib/server/platform/broadcast";
import { recordFollowUp } from "@/lib/server/platform/follow-ups";
import { finishTables } from "./lessons";
import { copyClassDeck } from "./misses";
import { asTeacher, classKey, findLesson, type LessonRow } from "./stored-class";

// A teacher's side of homework. It is stored as a lesson of its own kind, which gives it the same report. A pupil's game
// is made when they first play: see `at-home.ts`.

const HOMEWORK_LISTED = 50;
const PUPIL_AND_BOT = 2;

export const isOpenHomework = and(eq(lessons.kind, "homework"), isNull(lessons.endedAt));

/** Played to its end, whoever won. One that the due date or the teacher stopped is not. */
const isPlayedOut = and(eq(games.status, "finished"), isNull(games.cutShortBy));

/** For a query in which `games` is a pupil's game of some homework, or is missing. */
export const homeworkState: SQL<HomeworkState> = sql`case when ${isPlayedOut} then 'finished'
  when ${isNotNull(games.id)} then 'started' else 'not-started' end`;

export function setHomework(viewer: Viewer, input: NewHomeworkInput): Promise<Result<{ id: string }>> {
  return asTeacher(viewer, input.classId, async ({ group }) => {
    const [now, dueAt] = [await readClock(), new Date(input.dueAt)];
    if (dueAt <= now || dueAt > later(now, homeworkLimits.days * DAY))
      return fail("invalid_input", "groupFailures.badDueDate", {
        values: { max: homeworkLimits.days },
        field: "dueAt",
      });
    const allowed = (await ifOverQuota(viewer)) ?? (await checkLimit("start-lesson", viewer.id));
    const setup = allowed.ok ? parseSetup({ board: input.board, rules: { ...input.rules, ask: "roll" } }) : allowed;
    if (!setup.ok) return setup;
    const playable = await checkPlayable(setup.value, PUPIL_AND_BOT);
    const deck = playable.ok ? await copyClassDeck(viewer, setup.value.rules, input.deck) : playable;
    if (!deck.ok) return deck;
    return changeGroup(group, async (tx) => {
      const inClass = eq(lessons.groupId, group.id);
      if ((await tx.$count(lessons, and(inClass, isOpenHomework))) >= homeworkLimits.open)
        return fail("wrong_moment", "groupFailures.tooMuchHomework", { values: { max: homeworkLimits.open } });
      const id = randomUUID();
      await tx.insert(lessons).values({
        id,
        groupId: group.id,
        number: (await tx.$count(lessons, inClass)) + 1,
        kind: "homework",
        settings: { ...setup.value, deck: input.deck, tableSize: PUPIL_AND_BOT, minutes: null, turnLimit: null },
        deckId: deck.value?.id,
        startedAt: now,
        endsAt: dueAt,
      });
      return ok({ id });
    });
  });
}

/** What is still open comes first. */
export async function listHomework(classId: string): Promise<HomeworkSummary[]> {
  const finished = db()
    .select({ count: sql`count(*)` })
    .from(games)
    .innerJoin(seats, eq(seats.gameId, games.id))
    .innerJoin(groupMembers, and(eq(groupMembers.id, seats.groupMemberId), eq(groupMembers.groupId, classId)))
    .where(and(eq(games.lessonId, lessons.id), isPlayedOut));
  const rows = await db()
    .select({
      id: lessons.id,
      deck: { id: deckCopies.id, name: deckCopies.name, builtIn: deckCopies.builtIn },
      dueAt: lessons.endsAt,
      open: sql<boolean>`${isNull(lessons.endedAt)}`,
      finished: sql`${finished}`.mapWith(Number),
    })
    .from(lessons)
    .innerJoin(deckCopies, eq(deckCopies.id, lessons.deckId))
    .where(and(eq(lessons.groupId, classId), eq(lessons.kind, "homework")))
    .orderBy(isNotNull(lessons.endedAt), desc(lessons.number))
    .limit(HOMEWORK_LISTED);
  return rows.map((row) => ({ ...row, dueAt: row.dueAt.toISOString() }));
}

async function close({ id, groupId }: LessonRow, by: "host" | "time"): Promise<void> {
  const closed = await changeGroup(classKey(groupId), async (tx, { group }) => {
    await tx
      .update(lessons)
      .set({ endsAt: sql`least(${lessons.endsAt}, ${databaseNow})`, endedAt: databaseNow })
      .where(and(eq(lessons.id, id), isOpenHomework));
    await recordFollowUp(tx, finishTables, { lessonId: id, by });
    return ok(group.ownerId);
  });
  if (closed.ok) publishChange([closed.value], CLASS_SUBJECT);
}

/** Before its due date. Games that are still going stop where they are. Doing it twice is harmless. */
export async function closeHomework(viewer: Viewer, { lessonId }: LessonInput): Promise<Result> {
  const allowed = await checkLimit("class-change", viewer.id);
  const found = allowed.ok ? await findLesson(viewer, lessonId, ["homework"]) : allowed;
  if (!found.ok) return found;
  await close(found.value, "host");
  return ok(null);
}

export async function closeDueHomework(): Promise<void> {
  const due = await db()
    .select()
    .from(lessons)
    .where(and(isOpenHomework, lte(lessons.endsAt, databaseNow)));
  for (const homework of due) await close(homework, "time");
}

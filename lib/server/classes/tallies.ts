import { createHash, randomInt } from "node:crypto";
import { and, desc, eq, inArray, isNotNull, isNull, ne, type SQL, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { type CardCounts, lessonReports, lessons, pupilTallies } from "@/db/schema/classes";
import { games } from "@/db/schema/games";
import { groupMembers } from "@/db/schema/groups";
import { reportLimits } from "@/lib/contracts/groups";
import { makeProgress } from "@/lib/decks/dealing";
import { type Card, type Deck, identityOf } from "@/lib/decks/deck";
import type { SeatRow } from "@/lib/server/games/stored-game";
import { inQueue } from "@/lib/server/platform/queues";
import { loadCopy } from "@/lib/server/questions/copies";
import { acceptedIn, answersIn } from "./marked-answers";
import type { LessonRow } from "./stored-class";

// Each lesson's answers, counted by pupil and card. The counts are only a summary of the moves, and are made again
// whenever a lesson has gained moves or its teacher has accepted an answer.

export type TalliedLesson = Pick<LessonRow, "id" | "kind" | "startedAt"> & { deckId: string };

const fingerprints = new WeakMap<Deck, string[]>();

function fingerprintOf(card: Card): string {
  return createHash("sha256").update(identityOf(card)).digest("base64url").slice(0, 10);
}

/** A short name for each card, in the deck's order. A card has the same one in every deck and lesson. */
export function fingerprintsOf(deck: Deck): string[] {
  const known = fingerprints.get(deck) ?? deck.cards.map(fingerprintOf);
  fingerprints.set(deck, known);
  return known;
}

/** A question that timed out says nothing about its card: the pupil may have left the room. */
async function countAnswers({ id, deckId }: TalliedLesson): Promise<Map<string, CardCounts>> {
  const names = fingerprintsOf(await loadCopy(deckId));
  const counts = new Map<string, CardCounts>();
  for await (const page of answersIn(id)) {
    for (const { pupilId, card, result } of page) {
      if (result === "unanswered") continue;
      const [cards, name = ""] = [counts.get(pupilId) ?? {}, names[card]];
      const [asked, missed] = cards[name] ?? [0, 0];
      cards[name] = [asked + 1, missed + Number(result === "wrong")];
      counts.set(pupilId, cards);
    }
  }
  return counts;
}

/** `moves` was read before the answers, so a move that is made meanwhile only has it counted again. */
async function tally(lesson: TalliedLesson, moves: number): Promise<void> {
  const lessonId = lesson.id;
  const accepted = await acceptedIn(lessonId);
  const counts = await countAnswers(lesson);
  await db().transaction(async (tx) => {
    // The locks keep the lesson and its pupils from being deleted before their rows are in.
    const [kept] = await tx.select({ id: lessons.id }).from(lessons).where(eq(lessons.id, lessonId)).for("key share");
    if (!kept) return;
    const pupils = await tx
      .select({ id: groupMembers.id })
      .from(groupMembers)
      .where(inArray(groupMembers.id, [...counts.keys()]))
      .for("key share");
    const stamped = await tx
      .insert(lessonReports)
      .values({ lessonId, talliedMoves: moves })
      .onConflictDoUpdate({
        target: lessonReports.lessonId,
        set: { talliedMoves: moves },
        setWhere: eq(lessonReports.accepted, accepted),
      })
      .returning({ lessonId: lessonReports.lessonId });
    if (stamped.length === 0) return;
    await tx.delete(pupilTallies).where(eq(pupilTallies.lessonId, lessonId));
    const rows = pupils.map(({ id }) => ({ lessonId, pupilId: id, cards: counts.get(id) ?? {} }));
    if (rows.length > 0) await tx.insert(pupilTallies).values(rows);
  });
}

/** Brings the tallies of the latest lessons that `which` picks up to date, and gives those lessons, oldest first. */
async function tallyLatest(which: SQL | undefined, most: number): Promise<TalliedLesson[]> {
  const { id, kind, startedAt } = lessons;
  const played = db()
    .select({ moves: sql`coalesce(sum(${games.lastSeq}), 0)` })
    .from(games)
    .where(eq(games.lessonId, id));
  const latest = await db()
    .select({
      id,
      kind,
      startedAt,
      deckId: sql<string>`${lessons.deckId}`,
      moves: sql`${played}`.mapWith(Number),
      tallied: lessonReports.talliedMoves,
    })
    .from(lessons)
    .leftJoin(lessonReports, eq(lessonReports.lessonId, id))
    .where(and(which, isNotNull(lessons.deckId)))
    .orderBy(desc(lessons.number))
    .limit(most);
  for (const lesson of latest) {
    if (lesson.moves !== lesson.tallied) await inQueue(`tally ${lesson.id}`, () => tally(lesson, lesson.moves));
  }
  return latest.toReversed();
}

/** It uses the outer handle: call it before opening a transaction. */
export function tallyClass(classId: string, exceptId?: string): Promise<TalliedLesson[]> {
  return tallyLatest(
    and(eq(lessons.groupId, classId), exceptId ? ne(lessons.id, exceptId) : undefined),
    reportLimits.lessonsLookedBack,
  );
}

/** The worker counts a lesson once it has ended, so that no page has to wait for that. True when more may be waiting. */
export async function tallyEndedLesson(): Promise<boolean> {
  return (await tallyLatest(and(isNotNull(lessons.endedAt), isNull(lessonReports.talliedMoves)), 1)).length > 0;
}

/**
 * For each pupil, the cards of `deck` that they missed in the latest lesson that asked them, the latest lesson's first.
 * A pupil who was moved brings the misses of their earlier class.
 */
async function ownMisses(
  database: Database,
  { classId, pupilIds, deck }: { classId: string; pupilIds: string[]; deck: Deck },
): Promise<Map<string, number[]>> {
  const theirs = database
    .select({
      pupilId: pupilTallies.pupilId,
      cards: pupilTallies.cards,
      age: sql<number>`row_number() over (partition by ${pupilTallies.pupilId}
        order by ${lessons.groupId} = ${classId} desc, ${lessons.number} desc)`.as("age"),
    })
    .from(pupilTallies)
    .innerJoin(lessons, eq(lessons.id, pupilTallies.lessonId))
    .where(inArray(pupilTallies.pupilId, pupilIds))
    .as("theirs");
  const rows = await database
    .select()
    .from(theirs)
    .where(sql`${theirs.age} <= ${reportLimits.lessonsLookedBack}`)
    .orderBy(theirs.age);
  const indexOf = new Map(fingerprintsOf(deck).map((name, index) => [name, index]));
  const latest = new Map(pupilIds.map((id) => [id, new Map<number, boolean>()]));
  for (const { pupilId, cards } of rows) {
    const wasMissed = latest.get(pupilId);
    for (const [name, [, missed]] of Object.entries(cards)) {
      const index = indexOf.get(name);
      if (index !== undefined && !wasMissed?.has(index)) wasMissed?.set(index, missed > 0);
    }
  }
  return new Map(
    [...latest].map(([id, cards]) => [id, [...cards].flatMap(([index, missed]) => (missed ? index : []))]),
  );
}

/** Has each pupil who is yet to be asked anything begin with their own misses. It may be called in a transaction. */
export type MissesFirst = (database: Database, seats: SeatRow[]) => Promise<void>;

/** Reads what that needs on the outer handle, so call it before opening the transaction. */
export async function prepareMissesFirst({
  groupId: classId,
  deckId,
}: Pick<LessonRow, "groupId" | "deckId">): Promise<MissesFirst> {
  const deck = deckId && (await loadCopy(deckId));
  return async (database, seats) => {
    const pupilIds = seats.flatMap(({ quiz, groupMemberId }) => (quiz ? [] : (groupMemberId ?? [])));
    if (!deck || pupilIds.length === 0) return;
    const misses = await ownMisses(database, { classId, pupilIds, deck });
    for (const seat of seats) {
      const first = misses.get(seat.groupMemberId ?? "");
      if (first?.length) seat.quiz ??= { progress: makeProgress(randomInt(2 ** 31), first), open: null };
    }
  };
}

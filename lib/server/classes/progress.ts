import { setImmediate as nextTurn } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { pupilTallies } from "@/db/schema/classes";
import type { ClassInput, ClassProgress, RightOfAsked } from "@/lib/contracts/classes";
import { ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { loadCopy } from "@/lib/server/questions/copies";
import { findClass } from "./stored-class";
import { fingerprintsOf, tallyClass } from "./tallies";

// How a class has done over its latest lessons and homework. It gives nobody a mark or a rank.

const CARDS_LISTED = 50;

/** One score for each lesson, which is 0 of 0 where there were no answers. */
function noScores(lessons: number): RightOfAsked[] {
  return Array.from({ length: lessons }, () => [0, 0]);
}

function add(score: RightOfAsked | undefined, asked: number, missed: number): void {
  if (!score) return;
  score[0] += asked - missed;
  score[1] += asked;
}

/** Goes by the latest lesson that asked the card, so that a card which has been learnt drops down the list. */
function needsWork({ scores }: { scores: RightOfAsked[] }): number {
  const [right, asked] = scores.findLast(([, asked]) => asked > 0) ?? [0, 0];
  // The extra answer keeps a card that one pupil missed once from coming before one that most of the class missed.
  return (asked - right) / (asked + 1);
}

export async function readProgress(viewer: Viewer, { classId }: ClassInput): Promise<Result<ClassProgress>> {
  const allowed = await checkLimit("costly", viewer.id);
  const stored = allowed.ok ? await findClass(viewer, classId) : allowed;
  if (!stored.ok) return stored;
  const lessons = await tallyClass(classId);
  const overall = noScores(lessons.length);
  const pupils = new Map(
    stored.value.members.map(({ id, name }) => [id, { id, name, scores: noScores(lessons.length) }]),
  );
  const cards = new Map<string, ClassProgress["cards"][number]>();
  for (const [at, { id: lessonId, deckId }] of lessons.entries()) {
    const deck = await loadCopy(deckId);
    const prompts = new Map(fingerprintsOf(deck).map((id, index) => [id, deck.cards[index]?.prompt ?? ""]));
    for (const row of await db().select().from(pupilTallies).where(eq(pupilTallies.lessonId, lessonId))) {
      for (const [id, counts] of Object.entries(row.cards)) {
        const card = cards.get(id) ?? { id, prompt: prompts.get(id) ?? "", scores: noScores(lessons.length) };
        cards.set(id, card);
        for (const scores of [overall, card.scores, pupils.get(row.pupilId)?.scores]) add(scores?.[at], ...counts);
      }
    }
    await nextTurn();
  }
  const hadAnswers = (_: unknown, at: number): boolean => Boolean(overall[at]?.[1]);
  const trimmed = <Row extends { scores: RightOfAsked[] }>(row: Row): Row => ({
    ...row,
    scores: row.scores.filter(hadAnswers),
  });
  return ok({
    lessons: lessons
      .filter(hadAnswers)
      .map(({ id, kind, startedAt }) => ({ id, kind, startedAt: startedAt.toISOString() })),
    overall: overall.filter(hadAnswers),
    cards: [...cards.values()]
      .sort((a, b) => needsWork(b) - needsWork(a))
      .slice(0, CARDS_LISTED)
      .map(trimmed),
    pupils: [...pupils.values()].map(trimmed),
  });
}

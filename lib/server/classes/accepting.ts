import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { type Accepted, lessonReports } from "@/db/schema/classes";
import type { AcceptInput } from "@/lib/contracts/classes";
import { lessonKinds, reportLimits } from "@/lib/contracts/groups";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { type Card, type Deck, identityOf, kindOfCard } from "@/lib/decks/deck";
import { corrected } from "@/lib/decks/marking/mark";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { saveDeck } from "@/lib/server/decks/edit";
import { findDeck } from "@/lib/server/decks/find";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { inQueue } from "@/lib/server/platform/queues";
import { sideAsked } from "@/lib/server/questions/asking";
import { loadCopy, sourceOfCopy } from "@/lib/server/questions/copies";
import { mistakeKey } from "./marked-answers";
import { findLesson } from "./stored-class";

// "Accept this answer". It mends the lesson's report and the saved deck, and never a move or the games' copy of the deck.

/** The card, changed so that the answer is marked as `right` says. Null unless that side of it is typed. */
export function mendedCard(deck: Deck, answer: Accepted, right: boolean): Card | null {
  const card = deck.cards[answer.card];
  if (!card) return null;
  const asked = sideAsked(deck, answer);
  if (kindOfCard(asked.card) !== "typed") return null;
  const { accept, reject } = corrected(asked.deck, asked.card, answer.given, right);
  return answer.reversed ? { ...card, reversed: { accept, reject } } : { ...card, accept, reject };
}

/** False when the deck is gone, isn't the teacher's own, no longer has that card, or can take no more corrections. */
async function mendDeck(viewer: Viewer, copyId: string, answer: Accepted, right: boolean): Promise<boolean> {
  const sourceId = await sourceOfCopy(viewer, copyId);
  const saved = sourceId === null ? null : await findDeck(viewer, sourceId);
  if (saved?.source !== "mine") return false;
  const asked = identityOf(sideAsked(await loadCopy(copyId), { card: answer.card }).card);
  const index = saved.cards.findIndex((card) => identityOf(card) === asked);
  const mended = mendedCard(saved, { ...answer, card: index }, right);
  if (!mended) return false;
  const cards = saved.cards.map((card, at) => (at === index ? mended : card));
  return (await saveDeck(viewer, { ...saved, cards })).ok;
}

function mendReport(lessonId: string, deck: Deck, answer: Accepted, right: boolean): Promise<Result> {
  const isThis = eq(lessonReports.lessonId, lessonId);
  return db().transaction(async (tx) => {
    await tx.insert(lessonReports).values({ lessonId }).onConflictDoNothing();
    const [report] = await tx.select().from(lessonReports).where(isThis).for("update");
    const others = report?.accepted.filter((other) => mistakeKey(deck, other) !== mistakeKey(deck, answer)) ?? [];
    if (right && others.length >= reportLimits.accepted)
      return fail("wrong_moment", "groupFailures.tooManyAccepted", { values: { max: reportLimits.accepted } });
    await tx
      .update(lessonReports)
      .set({ accepted: right ? [...others, answer] : others, talliedMoves: null })
      .where(isThis);
    return ok(null);
  });
}

/** With `accepted` false it takes that back. Doing either twice is harmless. */
export async function acceptAnswer(
  viewer: Viewer,
  { lessonId, accepted, ...answer }: AcceptInput,
): Promise<Result<{ deckChanged: boolean }>> {
  const allowed = await checkLimit("class-change", viewer.id);
  const lesson = allowed.ok ? await findLesson(viewer, lessonId, lessonKinds) : allowed;
  if (!lesson.ok) return lesson;
  const { deckId } = lesson.value;
  const deck = deckId && (await loadCopy(deckId));
  if (!deckId || !deck || !mendedCard(deck, answer, accepted)) return fail("invalid_input", "groupFailures.notTyped");
  const mended = await mendReport(lessonId, deck, answer, accepted);
  if (!mended.ok) return mended;
  // One at a time, since a save that another has overtaken is refused.
  return ok({ deckChanged: await inQueue(deckId, () => mendDeck(viewer, deckId, answer, accepted)) });
}

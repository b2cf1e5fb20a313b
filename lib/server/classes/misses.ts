import { makeMissesId, parseMissesId } from "@/lib/classes/misses-id";
import { lessonKinds } from "@/lib/contracts/groups";
import type { DeckLabel } from "@/lib/contracts/questions";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { type Card, type DeckSummary, deckOf, identityOf } from "@/lib/decks/deck";
import { type DeckCopy, parseDeckChoice } from "@/lib/decks/sides";
import type { Rules } from "@/lib/engine/rules";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { findDeck } from "@/lib/server/decks/find";
import { copyDeck, labelOfCopy, loadCopy, sourceOfCopy, storeCopy } from "@/lib/server/questions/copies";
import { mendedCard } from "./accepting";
import { acceptedIn, answersIn } from "./marked-answers";
import { findLesson } from "./stored-class";

// "Practise the misses". The cards that a lesson missed can be chosen like any deck, for a lesson or for homework.

type Misses = { deck: DeckCopy; copyId: string; sourceId: string };

/** As the saved deck has it now, so that an answer which the teacher has put right is not asked wrongly again. */
function latestVersion(card: Card, saved: Card[]): Card {
  const namesakes = saved.filter(({ prompt }) => prompt === card.prompt);
  const only = namesakes.length === 1 ? namesakes[0] : undefined;
  return namesakes.find((other) => identityOf(other) === identityOf(card)) ?? only ?? card;
}

async function findMisses(viewer: Viewer, lessonId: string): Promise<Result<Misses>> {
  const lesson = await findLesson(viewer, lessonId, lessonKinds);
  if (!lesson.ok) return lesson;
  const missed = new Set<number>();
  for await (const page of answersIn(lessonId))
    for (const { card, result } of page) if (result === "wrong") missed.add(card);
  const copyId = lesson.value.deckId;
  if (!copyId || missed.size === 0) return fail("wrong_moment", "groupFailures.nothingMissed", { field: "deck" });

  const copy = await loadCopy(copyId);
  const asked = { ...copy, cards: [...copy.cards] };
  for (const answer of await acceptedIn(lessonId)) {
    const mended = mendedCard({ ...asked }, answer, true);
    if (mended) asked.cards[answer.card] = mended;
  }
  const sourceId = (await sourceOfCopy(viewer, copyId)) ?? "";
  const saved = await findDeck(viewer, sourceId);
  // Cards with the same prompt come along, since the answer of either counts.
  const prompts = new Set([...missed].map((index) => copy.cards[index]?.prompt));
  const wanted = asked.cards.filter(({ prompt }) => prompts.has(prompt));
  const source = saved?.source === "mine" ? saved : asked;
  const cards = [...new Set(wanted.map((card) => latestVersion(card, source.cards)))];
  return ok({ deck: { ...copy, ...deckOf({ ...source, cards }) }, copyId, sourceId });
}

/** `copyDeck`, which also takes a lesson's misses. Their copy leads back to the same saved deck as the lesson's did. */
export async function copyClassDeck(
  viewer: Viewer,
  rules: Pick<Rules, "ask">,
  choice: string | null,
): Promise<Result<DeckLabel | null>> {
  const { id, direction, listen } = parseDeckChoice(choice ?? "");
  const lessonId = parseMissesId(id);
  if (!lessonId || rules.ask === "never") return copyDeck(viewer, rules, lessonId ? null : choice);
  const misses = await findMisses(viewer, lessonId);
  if (!misses.ok) return misses;
  const { deck, copyId, sourceId } = misses.value;
  const label = await labelOfCopy(copyId);
  return storeCopy(viewer, { label, sourceId }, label.builtIn ? deck : { ...deck, direction, listen });
}

/** What a deck picker lists for a choice of misses. Null for any other choice, and when nothing is left to practise. */
export async function summariseMisses(viewer: Viewer, choice: string, name: string): Promise<DeckSummary | null> {
  const lessonId = parseMissesId(parseDeckChoice(choice).id);
  const misses = lessonId ? await findMisses(viewer, lessonId) : null;
  if (!lessonId || !misses?.ok) return null;
  const { cards, promptLanguage, answerLanguage } = misses.value.deck;
  return { id: makeMissesId(lessonId), name, count: cards.length, promptLanguage, answerLanguage };
}

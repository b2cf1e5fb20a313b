import { randomInt } from "node:crypto";
import type { Asked } from "@/db/schema/games";
import type { DeckLabel, Question } from "@/lib/contracts/questions";
import { choicesOf } from "@/lib/decks/choices";
import { afterMiss, deal, makeProgress } from "@/lib/decks/dealing";
import { type Card, type Deck, kindOfCard } from "@/lib/decks/deck";
import { type DeckCopy, specialLetters, turnedDeck } from "@/lib/decks/sides";
import { rollsAtOnce } from "@/lib/games/absence";
import type { Draft, SeatRow } from "@/lib/server/games/stored-game";

// The engine says when a question is due, and hears whether it was answered right. Which question it is stays here.

export function giveDeck(draft: Draft, deck: DeckLabel | null | undefined): void {
  draft.deck = deck;
  draft.game.deckId = deck?.id ?? null;
}

export function cardsOf({ cards }: Draft): DeckCopy {
  if (!cards) throw new Error("A game that asks questions has no deck");
  return cards;
}

function cardIn({ cards }: Deck, index: number): Card {
  const card = cards[index];
  if (!card) throw new RangeError(`The deck has no card ${index}`);
  return card;
}

/** A card as it was asked, and its deck the same way round. */
export function sideAsked(
  copy: Deck,
  { card, reversed }: Pick<Asked, "card" | "reversed">,
): { deck: Deck; card: Card } {
  const deck = reversed ? turnedDeck(copy) : copy;
  return { deck, card: cardIn(deck, card) };
}

function questionOf({ deck, card }: { deck: Deck; card: Card }, listen: boolean): Question {
  const { promptLanguage, answerLanguage } = deck;
  const kind = kindOfCard(card);
  const letters = kind === "typed" && specialLetters(deck);
  return {
    kind,
    prompt: card.prompt,
    choices: choicesOf(card, randomInt),
    ...(promptLanguage && { promptLanguage }),
    ...(answerLanguage && { answerLanguage }),
    ...(promptLanguage && listen && { listen }),
    ...(letters && { letters }),
  };
}

/** Nobody is there to see a question. The throw is still played as for one that was missed. */
function isUnattended(seat: SeatRow): boolean {
  return seat.kind !== "bot" && rollsAtOnce(seat);
}

/** Opens a question, if the seat's throw waits for one. The dice seed, which is revealed in the end, has no part in it. */
export function askIfDue(draft: Draft, seat: SeatRow): void {
  if (seat.pending?.kind !== "answer" || seat.quiz?.open) return;
  const deck = cardsOf(draft);
  const { progress, card: index } = deal(seat.quiz?.progress ?? makeProgress(randomInt(2 ** 31)), deck.cards.length);
  const isToTurn = deck.direction === "both" ? progress.turned : deck.direction === "reverse";
  const reversed = isToTurn && cardIn(turnedDeck(deck), index) !== cardIn(deck, index);
  const dealt = { card: index, ...(reversed && { reversed }) };
  seat.quiz = { progress, open: { ...dealt, question: questionOf(sideAsked(deck, dealt), deck.listen), given: null } };
}

/** Once the throw has been played: gives its question, if it had one, to be stored with the move. */
export function closeQuestion(seat: SeatRow, right: boolean | undefined): Asked | null {
  if (!seat.quiz?.open) return null;
  const { progress, open } = seat.quiz;
  seat.quiz = { progress: right ? progress : afterMiss(progress), open: null };
  if (open.given === null && isUnattended(seat)) return null;
  const { question, ...asked } = open;
  return { ...asked, prompt: question.prompt };
}

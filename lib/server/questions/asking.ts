import { randomInt } from "node:crypto";
import type { Asked } from "@/db/schema/games";
import type { DeckLabel } from "@/lib/contracts/questions";
import { choicesOf } from "@/lib/decks/answers";
import { afterMiss, deal, makeProgress } from "@/lib/decks/dealing";
import { type Card, type Deck, kindOfCard } from "@/lib/decks/deck";
import { rollsAtOnce } from "@/lib/games/absence";
import type { Draft, SeatRow } from "@/lib/server/games/stored-game";

// The engine says when a question is due, and hears whether it was answered right. Which question it is stays here.

export function giveDeck(draft: Draft, deck: DeckLabel | null | undefined): void {
  draft.deck = deck;
  draft.game.deckId = deck?.id ?? null;
}

export function cardsOf({ cards }: Draft): Deck {
  if (!cards) throw new Error("A game that asks questions has no deck");
  return cards;
}

export function cardIn({ cards }: Deck, index: number): Card {
  const card = cards[index];
  if (!card) throw new RangeError(`The deck has no card ${index}`);
  return card;
}

/** Nobody is there to see a question. The throw is still played as for one that was missed. */
function isUnattended(seat: SeatRow): boolean {
  return seat.kind !== "bot" && rollsAtOnce(seat);
}

/** Opens a question, if the seat's throw waits for one. The dice seed, which is revealed in the end, has no part in it. */
export function askIfDue(draft: Draft, seat: SeatRow): void {
  if (seat.pending?.kind !== "answer" || seat.quiz?.open || isUnattended(seat)) return;
  const deck = cardsOf(draft);
  const { progress, card: index } = deal(seat.quiz?.progress ?? makeProgress(randomInt(2 ** 31)), deck.cards.length);
  const card = cardIn(deck, index);
  const question = { kind: kindOfCard(card), prompt: card.prompt, choices: choicesOf(card, randomInt) };
  seat.quiz = { progress, open: { card: index, question, given: null } };
}

/** Once the throw has been played: gives its question, if it had one, to be stored with the move. */
export function closeQuestion(seat: SeatRow, right: boolean | undefined): Asked | null {
  if (!seat.quiz?.open) return null;
  const { progress, open } = seat.quiz;
  seat.quiz = { progress: right ? progress : afterMiss(progress), open: null };
  if (open.given === null && isUnattended(seat)) return null;
  return { card: open.card, prompt: open.question.prompt, given: open.given };
}

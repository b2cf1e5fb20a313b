import { limits } from "@/lib/contracts/limits";
import { fail, ok, type Result } from "@/lib/contracts/result";
import type { Phrase } from "@/lib/i18n/phrase";
import type { Card, Corrections } from "./deck";

/** Control characters, halves of a surrogate pair, and direction overrides. */
const UNPRINTABLE = /[\s\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]+/gu;

function tidyText(text: string): string {
  return text.replace(UNPRINTABLE, " ").trim().normalize("NFC");
}

function tidyAnswers(texts: string[] = []): string[] {
  return [...new Set(texts.map(tidyText))].filter((text) => text !== "");
}

function tidyCorrections(given: Corrections = {}): Corrections {
  const [accept, reject] = [tidyAnswers(given.accept), tidyAnswers(given.reject)];
  return { ...(accept.length > 0 && { accept }), ...(reject.length > 0 && { reject }) };
}

/** Each text on one line, with no empty or repeated answers, and no empty corrections. */
export function tidyCard(card: Card): Card {
  const reversed = tidyCorrections(card.reversed);
  return {
    prompt: tidyText(card.prompt),
    right: tidyAnswers(card.right),
    wrong: tidyAnswers(card.wrong),
    ...tidyCorrections(card),
    ...((reversed.accept || reversed.reject) && { reversed }),
  };
}

export function isBlank({ prompt, right, wrong }: Card): boolean {
  return prompt === "" && right.length + wrong.length === 0;
}

/** What keeps a tidy card from being asked, if anything does. */
export function cardProblem(card: Card): Phrase | null {
  const { prompt, right, wrong } = card;
  const corrections = [card, card.reversed].flatMap((side) => [...(side?.accept ?? []), ...(side?.reject ?? [])]);
  const most = limits.card;
  const answers = [...right, ...wrong];
  if (!/[^\p{Cf}\s]/u.test(prompt)) return { key: "deckFailures.card.noPrompt" };
  if ([...prompt].length > most.prompt) return { key: "deckFailures.card.longPrompt", values: { max: most.prompt } };
  if (answers.length > most.answers) return { key: "deckFailures.card.manyAnswers", values: { max: most.answers } };
  if (corrections.length > most.corrections) {
    return { key: "deckFailures.card.manyCorrections", values: { max: most.corrections } };
  }
  if ([...answers, ...corrections].some((answer) => [...answer].length > most.answer)) {
    return { key: "deckFailures.card.longAnswer", values: { max: most.answer } };
  }
  if (right.length === 0 && wrong.length > 0) return { key: "deckFailures.card.noRightAnswer" };
  const answer = right.find((text) => wrong.includes(text));
  return answer === undefined ? null : { key: "deckFailures.card.rightAndWrong", values: { answer } };
}

/** The door through which untrusted cards become a deck's. */
export function parseCards(given: readonly Card[]): Result<Card[]> {
  const field = "cards";
  if (given.length === 0) return fail("invalid_deck", "deckFailures.noCards", { field });
  if (given.length > limits.cards) {
    return fail("invalid_deck", "deckFailures.tooManyCards", { values: { max: limits.cards }, field });
  }
  const cards = given.map(tidyCard);
  for (const [at, card] of cards.entries()) {
    const problem = cardProblem(card);
    if (problem) return fail("invalid_deck", "deckFailures.inCard", { values: { number: at + 1, problem }, field });
  }
  if (new Blob([JSON.stringify(cards)]).size > limits.uploadBytes) {
    return fail("invalid_deck", "deckFailures.tooMuchText", { field });
  }
  return ok(cards);
}

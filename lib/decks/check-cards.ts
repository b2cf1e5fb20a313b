import { limits } from "@/lib/contracts/limits";
import type { Card } from "./deck";

export type CardProblem =
  | { code: "noPrompt" | "noRightAnswer" }
  | { code: "longPrompt" | "longAnswer" | "manyAnswers"; max: number }
  | { code: "rightAndWrong"; answer: string };

/** Control characters, halves of a surrogate pair, and direction overrides. */
const UNPRINTABLE = /[\s\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]+/gu;

function tidyText(text: string): string {
  return text.replace(UNPRINTABLE, " ").trim().normalize("NFC");
}

/** Each text on one line, with no empty or repeated answers. */
export function tidyCard({ prompt, right, wrong }: Card): Card {
  const answers = (texts: string[]): string[] => [...new Set(texts.map(tidyText))].filter((text) => text !== "");
  return { prompt: tidyText(prompt), right: answers(right), wrong: answers(wrong) };
}

/** What keeps a tidy card from being asked, if anything does. */
export function cardProblem({ prompt, right, wrong }: Card): CardProblem | null {
  const { prompt: longestPrompt, answer: longestAnswer, answers: mostAnswers } = limits.card;
  if (!/[^\p{Cf}\s]/u.test(prompt)) return { code: "noPrompt" };
  if ([...prompt].length > longestPrompt) return { code: "longPrompt", max: longestPrompt };
  const answers = [...right, ...wrong];
  if (answers.length > mostAnswers) return { code: "manyAnswers", max: mostAnswers };
  if (answers.some((answer) => [...answer].length > longestAnswer)) return { code: "longAnswer", max: longestAnswer };
  if (right.length === 0 && wrong.length > 0) return { code: "noRightAnswer" };
  const answer = right.find((text) => wrong.includes(text));
  return answer === undefined ? null : { code: "rightAndWrong", answer };
}

import { faceRange, ruleValues } from "@/lib/engine/rules";
import type { MessageKey, Phrase } from "@/lib/i18n/phrase";
import type { HouseRules } from "./house-rules";

export type RuleQuestion = {
  field: keyof HouseRules;
  label: Phrase;
  answers: [value: HouseRules[keyof HouseRules], words: Phrase][];
};

const faceCounts = Array.from({ length: faceRange.max - faceRange.min + 1 }, (_, n) => faceRange.min + n);

const listed = ["choice", "start", "entry", "again", "thirdAgain", "collision", "chains", "finish", "ending"] as const;

/** Every house rule in plain words. What an answer means depends on the dice, so its words do too. */
export function ruleQuestions({ dice, faces, choice, again }: HouseRules): RuleQuestion[] {
  const throwOf = choice === "pick-one" ? "pick" : dice === 1 ? "single" : "sum";
  const values = { dice, faces, throwOf };
  const counted = (field: "dice" | "faces" | "nudges" | "charms", counts: readonly number[]): RuleQuestion => ({
    field,
    label: { key: `newGame.questions.${field}` },
    answers: counts.map((count) => [count, { key: `newGame.answers.${field}`, values: { count } }]),
  });
  return [
    counted("dice", ruleValues.dice),
    counted("faces", faceCounts),
    ...listed
      .filter((field) => field !== "thirdAgain" || again !== "never")
      .map(
        (field): RuleQuestion => ({
          field,
          label: { key: `newGame.questions.${field}` },
          // The compiler can't pair each field with its own values. A test words them all.
          answers: ruleValues[field].map((value) => [
            value,
            { key: `newGame.answers.${field}.${value}` as MessageKey, values },
          ]),
        }),
      ),
    counted("nudges", ruleValues.nudges),
    counted("charms", ruleValues.charms),
  ];
}

import { faceRange } from "@/lib/engine/rules";
import type { HouseRules } from "./house-rules";

export type Question<Field extends keyof HouseRules = keyof HouseRules> = {
  field: Field;
  label: string;
  answers: [value: HouseRules[Field], words: string][];
};

function ask<Field extends keyof HouseRules>(
  field: Field,
  label: string,
  answers: Question<Field>["answers"],
): Question {
  return { field, label, answers };
}

const faceCounts = Array.from({ length: faceRange.max - faceRange.min + 1 }, (_, n) => faceRange.min + n);

/** Every house rule in plain words. */
export function ruleQuestions({ faces, again }: HouseRules): Question[] {
  const third = ask("thirdAgain", "Three lucky rolls in a row", [
    ["allow", "Keep on rolling"],
    ["forfeit", "The third doesn't count"],
    ["restart", "Back to the start"],
  ]);
  return [
    ask("dice", "Dice", [
      [1, "One die"],
      [2, "Two dice"],
      [3, "Three dice"],
    ]),
    ask(
      "faces",
      "Sides on a die",
      faceCounts.map((count) => [count, `${count} sides`]),
    ),
    ask("choice", "How far you move", [
      ["none", "All that you rolled"],
      ["pick-one", "Pick one of the dice"],
    ]),
    ask("start", "Where you start", [
      [0, "Beside the board"],
      [1, "On square 1"],
    ]),
    ask("entry", "To leave the start", [
      ["any", "Any roll will do"],
      ["max", `You need to roll ${faces}`],
      ["one-or-max", `You need to roll 1 or ${faces}`],
    ]),
    ask("again", "Roll again", [
      ["never", "Never"],
      ["max", `After rolling ${faces}`],
      ["doubles", "After doubles"],
    ]),
    ...(again === "never" ? [] : [third]),
    ask("collision", "Landing on someone", [
      ["share", "You share the square"],
      ["bump", "They go back to the start"],
    ]),
    ask("chains", "A snake or ladder that ends on another", [
      [false, "You stop there"],
      [true, "You take that one too"],
    ]),
    ask("finish", "Rolling past the last square", [
      ["stay", "You stay where you are"],
      ["bounce", "You bounce back"],
      ["overshoot", "You finish anyway"],
    ]),
    ask("ending", "When someone wins", [
      ["first", "The game is over"],
      ["places", "The others play on for places"],
    ]),
  ];
}

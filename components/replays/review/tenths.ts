import type { SeatReview } from "@/lib/odds/review";

type Shown = Record<"expected" | "length" | "luck" | "choices" | "answers", number>;

/** A seat's figures to one decimal. Luck takes up the rounding, so that what is shown adds up too. */
export function inTenths(expected: number, { taken, toGo, choices, answers }: SeatReview): Shown {
  const [usual = 0, length = 0, chose = 0, answered = 0] = [expected, taken + toGo, choices, answers].map(
    // Adding 0 turns -0 into 0.
    (turns) => Math.round(turns * 10) + 0,
  );
  const luck = usual - length - chose - answered;
  return { expected: usual / 10, length: length / 10, luck: luck / 10, choices: chose / 10, answers: answered / 10 };
}

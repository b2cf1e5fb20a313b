import type { Rules } from "@/lib/engine/rules";

const numberWords = ["no", "one", "two", "three", "four", "five"];

function aNumber(face: number): string {
  return `${[8, 11, 18].includes(face) ? "an" : "a"} ${face}`;
}

function diceSentence({ dice, faces, choice }: Rules): string {
  const thrown = `${numberWords[dice]} ${faces === 6 ? "" : `${faces}-sided `}${dice === 1 ? "die" : "dice"}`;
  if (choice === "pick-one") return `Roll ${thrown} and pick the one to move by.`;
  return dice === 1 ? `Roll ${thrown} and move that many squares.` : `Roll ${thrown} and move by their total.`;
}

function entrySentence({ entry, faces, dice, choice }: Rules): string | null {
  if (entry === "any") return null;
  const needed = entry === "max" ? aNumber(faces) : `a 1 or ${aNumber(faces)}`;
  return `You need ${needed}${dice > 1 && choice === "none" ? " on any die" : ""} to leave the start.`;
}

function againSentence({ again, dice, faces, choice }: Rules): string | null {
  if (again === "never") return null;
  if (again === "doubles") return `Roll again when ${dice === 2 ? "you throw doubles" : "all three dice match"}.`;
  if (choice === "pick-one") return `Roll again when you pick ${aNumber(faces)}.`;
  return dice === 1 ? `Roll again after ${aNumber(faces)}.` : `Roll again when every die shows ${faces}.`;
}

function thirdAgainSentence({ again, thirdAgain }: Rules): string | null {
  if (again === "never" || thirdAgain === "allow") return null;
  return thirdAgain === "forfeit"
    ? "The third such roll in a row doesn't count, and your turn ends."
    : "The third such roll in a row sends you back to the start.";
}

function roundsSentence({ order, turnsPerRound }: Rules): string | null {
  if (order === "turns") return null;
  const turns = `${numberWords[turnsPerRound]} ${turnsPerRound === 1 ? "turn" : "turns"}`;
  return `Everyone takes ${turns} each round, without waiting for the others.`;
}

function endingSentence({ order, ending }: Rules): string {
  const winner =
    order === "turns"
      ? "The first to the last square wins"
      : "Whoever reaches the last square in the fewest turns wins";
  return ending === "first" ? `${winner}.` : `${winner}, and the others play on for places.`;
}

const finishSentences: Record<Rules["finish"], string> = {
  stay: "You need the exact number to finish. Roll too high and you stay put.",
  bounce: "You need the exact number to finish. Roll too high and you bounce back.",
  overshoot: "You don't need the exact number to finish.",
};

/** The rules in plain sentences, in the order in which a player meets them. */
export function describeRules(rules: Rules): string[] {
  return [
    roundsSentence(rules),
    rules.start === 1 ? "Everyone starts on square 1." : null,
    diceSentence(rules),
    entrySentence(rules),
    againSentence(rules),
    thirdAgainSentence(rules),
    "Climb up ladders and slide down snakes.",
    rules.chains ? "If one ends where another begins, you take that one too." : null,
    rules.collision === "bump" ? "Land on someone and they go back to the start." : null,
    finishSentences[rules.finish],
    endingSentence(rules),
  ].filter((sentence) => sentence !== null);
}

import { describe, expect, test } from "vitest";
import { seededRandom } from "@/lib/odds/random";
import { choicesOf, isRightAnswer } from "./answers";
import { arithmeticDeck, makeArithmeticId, parseArithmeticId, usualArithmetic } from "./arithmetic";
import { toMultipleChoice } from "./multiple-choice";
import { paperCards } from "./paper";

const typed = (prompt: string, ...right: string[]) => ({ prompt, right, wrong: [] });

describe("a typed answer", () => {
  // biome-ignore format: the right answer, what was typed, and whether it counts with accents and without
  test.each([
    ["the cat", "  The   CAT ", true, true],
    ["ice cream", "icecream", true, true],
    ["42", "٤٢", true, true],
    ["१९", "１９", true, true],
    ["-3", "−3", true, true],
    ["-3", "3", false, false],
    ["1.5", "15", false, false],
    ["1 1/2", "11/2", false, false],
    ["l'eau", "l’eau", true, true],
    ["Straße", "STRASSE", true, true],
    ["İzmir", "izmir", true, true],
    ["été", "e\u0301te\u0301", true, true],
    ["été", "ete", false, true],
    ["cœur", "coeur", false, true],
    ["كَتَبَ", "كتب", false, true],
    ["कुल", "कल", false, false],
    ["が", "か", false, false],
    ["cat", "", false, false],
  ])("%j, typed as %j", (right, answer, strictly, leniently) => {
    const card = typed("?", "another", right);
    expect(isRightAnswer(card, answer, { ignoreAccents: false })).toBe(strictly);
    expect(isRightAnswer(card, answer, { ignoreAccents: true })).toBe(leniently);
  });
});

test("choices are matched to the letter, and come in every order", () => {
  const card = { prompt: "From Poland", right: ["Polish"], wrong: ["polish", "pole"] };
  expect(isRightAnswer(card, "Polish", { ignoreAccents: true })).toBe(true);
  expect(isRightAnswer(card, "polish", { ignoreAccents: true })).toBe(false);
  const random = seededRandom(1);
  expect(new Set(Array.from({ length: 60 }, () => choicesOf(card, random).join())).size).toBe(6);
  expect(choicesOf(typed("chat", "cat"), random)).toEqual([]);
});

test("pairs become multiple choice, with no wrong answer that is right", () => {
  const open = typed("Describe your room.");
  const words = [typed("big", "grand", "gros"), typed("fat", "gros"), typed("Big", "vaste"), typed("cat", "chat")];
  const numbers = [1, 2, 3, 4].map((n) => typed(`${n} + 0`, String(n)));
  const [big, , , cat, one, ...others] = toMultipleChoice([...words, ...numbers, open]);
  expect(big.wrong.filter((text) => /\D/.test(text))).toEqual(["chat"]);
  expect(cat.wrong.toSorted()).toEqual(["grand", "gros", "vaste"]);
  expect(one.wrong.toSorted()).toEqual(["2", "3", "4"]);
  expect(others.at(-1)).toEqual(open);
  expect(toMultipleChoice([typed("cat", "chat")])).toEqual([typed("cat", "chat")]);
});

test("on paper the right choice moves about, and the key follows it", () => {
  const cards = Array(20).fill({ prompt: "?", right: ["yes"], wrong: ["no", "never"] });
  const printed = paperCards(cards);
  for (const { choices, answers } of printed) expect(answers).toEqual(choices.filter(({ text }) => text === "yes"));
  expect(new Set(printed.map(({ answers }) => answers[0].letter))).toEqual(new Set("ABC"));
  expect(paperCards(cards)).toEqual(printed);
});

describe("arithmetic", () => {
  const solve = { "+": (a, b) => a + b, "−": (a, b) => a - b, "×": (a, b) => a * b, "÷": (a, b) => a / b };

  test.each([
    ["sums-1-10", 100],
    ["sums-0-1000", 100],
    ["differences-1-5", 15],
    ["times-7-7", 10],
    ["times-11-12", 24],
    ["division-0-3", 30],
  ])("%s has %i different cards, all correct", (id, count) => {
    const { cards } = arithmeticDeck(parseArithmeticId(id), 5);
    expect(new Set(cards.map(({ prompt }) => prompt)).size).toBe(count);
    for (const { prompt, right } of cards) {
      const [a, sign, b] = prompt.split(" ");
      expect(right).toEqual([String(solve[sign](Number(a), Number(b)))]);
      expect(right[0]).toMatch(/^\d+$/);
    }
  });

  test("the seed decides the cards", () => {
    const wish = parseArithmeticId(makeArithmeticId(usualArithmetic.differences));
    expect(arithmeticDeck(wish, 1)).toEqual(arithmeticDeck(wish, 1));
    expect(arithmeticDeck(wish, 1)).not.toEqual(arithmeticDeck(wish, 2));
  });

  test.each(["sums-5-1", "sums-1-1001", "division-0-0", "powers-1-2", "sums"])("%s is no deck", (id) =>
    expect(parseArithmeticId(id)).toBeNull(),
  );
});

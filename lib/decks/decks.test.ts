import { describe, expect, test } from "vitest";
import { seededRandom } from "@/lib/odds/random";
import { arithmeticDeck, makeArithmeticId, parseArithmeticId, usualArithmetic } from "./arithmetic";
import { choicesOf } from "./choices";
import { deckOf } from "./deck";
import { toMultipleChoice } from "./multiple-choice";
import { paperCards } from "./paper";
import { makeDeckChoice, parseDeckChoice, specialLetters, turnedDeck } from "./sides";

const typed = (prompt: string, ...right: string[]) => ({ prompt, right, wrong: [] });

test("choices come in every order", () => {
  const card = { prompt: "From Poland", right: ["Polish"], wrong: ["polish", "pole"] };
  const random = seededRandom(1);
  expect(new Set(Array.from({ length: 60 }, () => choicesOf(card, random).join())).size).toBe(6);
  expect(choicesOf(typed("chat", "cat"), random)).toEqual([]);
});

test.each([
  ["All of the above", "None of the above."],
  ["Both A and B", "Neither"],
  ["Todas las anteriores", "Ninguna de las anteriores"],
  ["以上都对", "以上都不对"],
])("%j and %j stay last, whichever is right", (all, none) => {
  const random = seededRandom(1);
  const card = { prompt: "?", right: [none], wrong: [all, "All mammals", "None"] };
  const orders = new Set(Array.from({ length: 30 }, () => choicesOf(card, random).join()));
  expect(orders).toEqual(new Set([`All mammals,None,${all},${none}`, `None,All mammals,${all},${none}`]));
});

test("a deck turns round with each card in its place, but for cards that have no other side", () => {
  const quiz = { prompt: "2 + 2", right: ["4"], wrong: ["5"] };
  const cards = [
    { ...typed("chat", "cat", "tomcat"), accept: ["kitty"], reversed: { accept: ["minou"] } },
    { prompt: "chien", right: ["dog"], wrong: ["cat"] },
    quiz,
    typed("Sing."),
  ];
  expect(turnedDeck(deckOf({ cards, promptLanguage: "fr" }))).toEqual(
    deckOf({
      cards: [
        { ...typed("cat", "chat"), accept: ["minou"] },
        { prompt: "dog", right: ["chien"], wrong: ["chat"] },
        quiz,
        typed("Sing."),
      ],
      answerLanguage: "fr",
    }),
  );
  for (const choice of ["a-1", "a-1.both", "a-1.listen", "a-1.reverse.listen"]) {
    expect([parseDeckChoice(choice).id, makeDeckChoice(parseDeckChoice(choice))]).toEqual(["a-1", choice]);
  }
});

test("the special letters are those of the whole deck's typed answers", () => {
  const cards = [typed("ü", "Été"), typed("?", "garçon 大"), { prompt: "?", right: ["ñ"], wrong: ["n"] }];
  expect(specialLetters(deckOf({ cards }))).toBe("çé");
  expect(specialLetters(deckOf({ cards, exact: true }))).toBe("çéÉ");
});

test("pairs become multiple choice, with no wrong answer that is right", () => {
  const open = typed("Describe your room.");
  const words = [typed("big", "grand", "gros"), typed("fat", "gros"), typed("Big", "vaste"), typed("cat", "chat")];
  const numbers = [1, 2, 3, 4].map((n) => typed(`${n} + 0`, String(n)));
  const [big, , , cat, one, ...others] = toMultipleChoice([...words, ...numbers, open]);
  expect(big.wrong.filter((text) => /\D/.test(text))).toEqual(["chat"]);
  expect(cat.wrong.toSorted()).toEqual(["grand", "gros", "vaste"]);
  expect(one.wrong.toSorted()).toEqual(["2", "3", "4"]);
  expect(toMultipleChoice([typed("petit", "small, little"), typed("peu", "little")])[0].wrong).toEqual([]);
  expect(others.at(-1)).toEqual(open);
  expect(toMultipleChoice([typed("cat", "chat")])).toEqual([typed("cat", "chat")]);
});

test("on paper the right choice moves about, and the key follows it", () => {
  const cards = Array(20).fill({ prompt: "?", right: ["yes"], wrong: ["no", "never"] });
  const printed = paperCards(cards);
  for (const { choices, answers } of printed) expect(answers).toEqual(choices.filter(({ text }) => text === "yes"));
  expect(new Set(printed.map(({ answers }) => answers[0].letter))).toEqual(new Set("ABC"));
  expect(paperCards(cards)).toEqual(printed);
  const letters = (paper) => paper.map(({ answers }) => answers[0].letter);
  expect(letters(paperCards(cards.map((card) => ({ ...card, prompt: "Another?" }))))).not.toEqual(letters(printed));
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

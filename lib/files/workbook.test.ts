import { expect, test } from "vitest";
import { readBoard } from "@/lib/boards/read-board";
import { readDeck } from "@/lib/decks/read-deck";
import { inEnglish } from "@/lib/server/i18n/translator";
import { makeWorkbook } from "@/test/workbook";
import { workbookText } from "./workbook";

test("cells keep their rows and columns, and the fullest sheet is read", async () => {
  const cells = {
    B3: "Question",
    C3: "Answer",
    B4: "0.1 + 0.2",
    C4: 0.1 + 0.2,
    B5: 'Say "hi",\nplease',
    C5: true,
    C7: "lost",
  };
  const { text, notes } = (await workbookText(makeWorkbook({ Cover: { A1: "Hello" }, Sums: cells }))).value;
  expect(notes.map(inEnglish)).toEqual(['Read the fullest sheet, "Sums", and left out the others.']);
  expect(inEnglish(readDeck(text).error)).toBe("Row 7: the question is missing.");
  expect(readDeck(text.replace("lost", "")).value.deck.cards).toEqual([
    { prompt: "0.1 + 0.2", right: ["0.3"], wrong: [] },
    { prompt: 'Say "hi", please', right: ["TRUE"], wrong: [] },
  ]);
});

test("a single column stays single, and a board reads from a workbook too", async () => {
  const prompts = await workbookText(makeWorkbook({ One: { A1: "red,green", A2: "up,down" } }));
  expect(readDeck(prompts.value.text).value.deck.cards.map(({ prompt }) => prompt)).toEqual(["red,green", "up,down"]);
  const board = await workbookText(makeWorkbook({ One: { A1: "To", C1: "From", A2: 14, C2: 4 } }));
  expect(readBoard(board.value.text).value.board.jumps).toEqual([{ from: 4, to: 14 }]);
});

test.each([
  ["unpacks to too much", makeWorkbook({ One: { A1: "x".repeat(9_000_000) } }), "files.workbookTooLarge"],
  ["spans too many cells", makeWorkbook({ One: { XFD1048576: 1 } }), "files.workbookTooLarge"],
  ["is cut off", makeWorkbook({ One: { A1: 1 } }).slice(0, 300), "files.notWorkbook"],
])("one that %s is refused", async (_, bytes, key) => expect((await workbookText(bytes)).error.key).toBe(key));

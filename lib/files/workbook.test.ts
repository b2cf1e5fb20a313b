import { execFile, spawnSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { deckToWorkbook } from "@/lib/decks/write-deck";
import { inEnglish } from "@/lib/server/i18n/translator";
import { readBoardSheets, readDeckSheets, readNamesSheets } from "@/lib/server/threads/work";
import { makeWorkbook } from "@/test/workbook";
import { openWorkbook } from "./workbook";

const sheetsOf = (...given: Parameters<typeof makeWorkbook>) => openWorkbook(makeWorkbook(...given)).value;
const cardsIn = (bytes: Uint8Array) => readDeckSheets(openWorkbook(bytes).value).value.deck.cards;

test("cells keep their rows and columns, and a sheet with headings is read before a fuller one", () => {
  const cells = { B3: "Question", C3: "Answer", B4: "0.1 + 0.2", C4: 0.1 + 0.2, B5: 'Say "hi",\nplease', C5: true };
  const Notes = { A1: "a", B1: "b", A2: "c", B2: "d", A3: "e", B3: "f", A4: "g", B4: "h" };
  const { deck, notes } = readDeckSheets(sheetsOf({ Notes, Sums: cells })).value;
  expect(notes.map(inEnglish)).toEqual(['Read the sheet "Sums", and left out any others.']);
  expect(deck.cards).toEqual([
    { prompt: "0.1 + 0.2", right: ["0.3"], wrong: [] },
    { prompt: 'Say "hi", please', right: ["TRUE"], wrong: [] },
  ]);
  expect(inEnglish(readDeckSheets(sheetsOf({ Sums: { ...cells, C7: "lost" } })).error)).toBe(
    "Row 7: the question is missing.",
  );
});

test.each([
  [0.75, 12, "3/4"],
  [2.25, "# ?/?", "2 1/4"],
  [0.40625, 20, "9:45"],
  [0.125, "0.0%", "12.5%"],
  [4.2, '[$€-407]0.00;"none"', "€4,20"],
  [42, "0000", "0042"],
  [1234567, 3, "1,234,567"],
  [45659, 14, "2025-01-02"],
  [45659, "d mmmm", "2 January"],
  [7, '0 "unclosed', "7"],
])("%d in the format %j is shown as %j", (value, format, shown) => {
  expect(sheetsOf({ One: { A1: [value, format] } })[0].text).toBe(`${shown}\t`);
});

test("a hidden sheet, a chart and a style on the last row are passed over", () => {
  const sheets = sheetsOf(
    { Marks: { A1: "Ada" }, Chart: null, Words: { A1: "red,green", XFD1048576: [null, 9] } },
    { hidden: "Marks" },
  );
  expect(sheets.map(({ name }) => name)).toEqual(["Words"]);
  expect(readDeckSheets(sheets).value.deck.cards).toEqual([{ prompt: "red,green", right: [], wrong: [] }]);
  expect(readNamesSheets(sheets).value.names).toEqual(["red,green"]);
});

test("a board's snakes and ladders may have a sheet each, but two whole boards aren't mixed", () => {
  const ends = (top: number, bottom: number) => ({ A1: "Top", B1: "Bottom", A2: top, B2: bottom });
  const halves = sheetsOf({
    About: { A1: "Hello" },
    Snakes: ends(16, 6),
    Ladders: ends(14, 4),
    Rules: { A1: "Size", B1: 30 },
  });
  expect(readBoardSheets(halves).value.board).toEqual({
    size: 30,
    jumps: [
      { from: 16, to: 6 },
      { from: 4, to: 14 },
    ],
  });
  const wholes = sheetsOf({ Easy: { A1: 4, B1: 14, A2: 16, B2: 6 }, Hard: { A1: 5, B1: 15, A2: 17, B2: 7 } });
  expect(readBoardSheets(wholes).value.board.jumps).toHaveLength(2);
});

test.each([16, 14])("a jump that became a date, in format %d, is refused", (format) => {
  const sheets = sheetsOf({ One: { A1: [45761, format], A2: "28-84" } });
  expect(inEnglish(readBoardSheets(sheets).error)).toMatch(/^Line 1: "(14-Apr|2025-04-14)" is a date/);
});

test.each([
  ["unpacks to too much", makeWorkbook({ One: { A1: "x".repeat(9_000_000) } }), "files.workbookTooLarge"],
  ["spans too many cells", makeWorkbook({ One: { XFD1048576: 1 } }), "files.workbookTooLarge"],
  ["is cut off", makeWorkbook({ One: { A1: 1 } }).slice(0, 300), "files.notWorkbook"],
])("one that %s is refused", (_, bytes, key) => expect(openWorkbook(bytes).error.key).toBe(key));

const texts = ["1/2", "007", "=1+1", "-3", "'=A1", "3:30", "50%", "1e5", "TRUE", 'a <b> & "c"', "_x0041_", "猫", "قطة"];
const cards = texts.map((text) => ({ prompt: text, right: [text], wrong: text === "007" ? ["7"] : [] }));
const written = async () => new Uint8Array(await (await deckToWorkbook(cards)).arrayBuffer());

test("a deck's workbook imports as the same cards", async () => expect(cardsIn(await written())).toEqual(cards));

const hasLibreOffice = spawnSync(process.platform === "win32" ? "where" : "which", ["soffice"]).status === 0;

test.runIf(hasLibreOffice)("and still does after LibreOffice has saved it", { timeout: 120_000 }, async () => {
  const folder = await mkdtemp(join(tmpdir(), "workbook-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  await writeFile(join(folder, "deck.xlsx"), await written());
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
  await promisify(execFile)(
    "soffice",
    [profile, "--headless", "--convert-to", "xlsx", "--outdir", "saved", "deck.xlsx"],
    { cwd: folder },
  );
  expect(cardsIn(await readFile(join(folder, "saved", "deck.xlsx")))).toEqual(cards);
});

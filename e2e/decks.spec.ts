import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { openWorkbook } from "@/lib/files/workbook";
import { makeWorkbook } from "@/test/workbook";
import { audit } from "./support/audit";
import { test } from "./support/fixtures";

test("from a workbook to a deck that is edited, shared, exported and printed", async ({ page, player: _, newPage }) => {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const cards = page.getByRole("list", { name: "Cards" }).getByRole("listitem");
  await page.goto("/decks/import");
  await page.getByLabel("Or paste it here").fill("Question,Answer\n,the cat");
  await expect(page.getByText("Row 2: the question is missing.")).toBeVisible();
  const words = { A1: "French", B1: "English", A2: "le chat", B2: "the cat", A3: "=1+1", B3: "<b>two</b>" };
  const buffer = Buffer.from(makeWorkbook({ Words: words }));
  await page.getByLabel("Choose a file").setInputFiles({ name: "Week 3.xlsx", mimeType: "application/zip", buffer });
  await expect(page.getByText('Row 1: left out "French, English"')).toBeVisible();
  await button("Swap sides").click();
  await expect(cards.first()).toHaveText("1the catle chat");
  await page.getByLabel("Column 1").selectOption("Question");
  await page.getByRole("switch", { name: "Make it multiple choice" }).check();
  await expect(cards.first()).toHaveText("1le chatthe cat<b>two</b>");
  await audit(page, "/decks/import");
  await button("Save deck").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Week 3");

  await page.getByRole("link", { name: "Edit", exact: true }).click();
  await button("Add a card").click();
  await page.keyboard.type("rapide");
  await expect(cards.last()).toContainText("Answered aloud");
  await page.keyboard.press("Enter");
  await page.keyboard.type("quick, fast");
  await button("Try it: card 3").click();
  await page.getByLabel("Try an answer").fill("speedy");
  await button("Accept it").click();
  await button("fast").click();
  await page.keyboard.press("Escape");
  await expect(cards.last()).toContainText("Also right: quick · speedy");
  await cards.last().getByRole("textbox", { name: "Right answer" }).focus();
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(cards).toHaveCount(4);
  await audit(page, "/decks/[id]/edit");
  await button("Save deck").click();
  await expect(page.getByRole("heading", { name: "Week 3" }).locator("+ p")).toHaveText("3 cards");
  await button("Share").click();
  await page.getByRole("switch", { name: "Anyone with the link" }).click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();

  const visitor = await newPage();
  await visitor.goto(new URL(link).pathname);
  await audit(visitor, "/decks/[id]");
  const more = visitor.getByRole("main").getByText("More", { exact: true }).locator("..");
  await more.click();
  const download = visitor.waitForEvent("download");
  await visitor.getByRole("button", { name: "Download CSV" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain(`"'=1+1","<b>two</b>","the cat"`);
  await more.click();
  const workbook = visitor.waitForEvent("download");
  await visitor.getByRole("button", { name: "Download .xlsx" }).click();
  expect(openWorkbook(await readFile(await (await workbook).path())).value[0].text).toContain("=1+1\t<b>two</b>");
  await more.click();
  await visitor.getByRole("link", { name: "Print with a board" }).click();
  await visitor.getByLabel("Board", { exact: true }).selectOption("Quick thirty");
  await expect(visitor.getByRole("heading", { level: 2 })).toHaveText(["Quick thirty", "Week 3", "Answer key"]);
  for (const format of ["A4", "Letter"]) {
    expect((await visitor.pdf({ format })).toString("latin1").match(/\/Count \d+/g)).toEqual(["/Count 3"]);
  }
  const tileColour = () =>
    visitor
      .locator(".board-tile-0")
      .first()
      .evaluate((tile) => getComputedStyle(tile).fill);
  const inLightTheme = await tileColour();
  await audit(visitor, "/print");
  expect(await tileColour(), "in the dark theme, where the audit leaves it").toBe(inLightTheme);
});

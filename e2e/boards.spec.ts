import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { centreOf, layoutOf } from "@/components/board/geometry";
import { test } from "./support/fixtures";

async function pointOf(page: Page, size: number, square: number) {
  const box = await page.locator("[data-canvas]").boundingBox();
  const layout = layoutOf(size);
  const { x, y } = centreOf(layout, square);
  const scale = box.width / layout.columns / 100;
  return [box.x + x * scale, box.y + y * scale] as const;
}

test("draw a board by pointer and keyboard, share it and play on it", async ({ page, player: _, newPage }) => {
  await page.goto("/boards/new");
  const odds = page.getByRole("region", { name: "The odds" });
  const jumps = page.getByRole("list", { name: "Snakes and ladders" }).getByRole("listitem");
  await expect(odds).toContainText("Average33.3");
  await page.getByLabel("Squares", { exact: true }).fill("30");
  await expect(odds).toContainText("Average13.3");

  await page.mouse.move(...(await pointOf(page, 30, 5)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, 30, 16)), { steps: 3 });
  await page.mouse.up();
  await page.mouse.click(...(await pointOf(page, 30, 23)));
  await page.mouse.click(...(await pointOf(page, 30, 2)));
  await expect(jumps).toHaveText([/Ladder from 5 up to 16 saves/, /Snake from 23 down to 2 adds/]);

  // From the last square, left to 28 and down to 21. Then the ladder's foot moves from 5 to 4.
  const editor = page.getByRole("application", { name: "Board editor" });
  for (const key of "End ArrowLeft ArrowLeft Enter ArrowDown Enter".split(" ")) await editor.press(key);
  await expect(jumps.last()).toContainText("Snake from 28 down to 21");
  await editor.press("Delete");
  await expect(jumps).toHaveCount(2);
  await editor.press("Control+z");
  for (const key of "Home ArrowRight ArrowRight ArrowRight ArrowRight Enter ArrowLeft Enter".split(" "))
    await editor.press(key);
  await page.reload();
  await expect(jumps).toHaveText([/Ladder from 4 up to 16/, /Snake from 23/, /Snake from 28/]);

  await page.getByLabel("From", { exact: true }).fill("4");
  await page.getByLabel("To", { exact: true }).fill("20");
  await page.keyboard.press("Enter");
  await expect(odds).toContainText("Two jumps start on square 4");
  await expect(page.locator("[data-mark=problem]")).toHaveCount(1);
  await page.getByRole("button", { name: "Undo" }).click();

  await page.getByLabel("Name", { exact: true }).fill("Our <b>stairs</b>");
  await page.getByRole("button", { name: "Save board" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Our <b>stairs</b>");
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("switch", { name: "Anyone with the link" }).click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  const visitor = await newPage();
  await visitor.goto(new URL(link).pathname);
  await expect(visitor.getByRole("link", { name: "Edit a copy" })).toBeVisible();
  for (const landscape of [false, true]) {
    const pdf = await visitor.pdf({ format: "A4", landscape });
    expect(pdf.toString("latin1").match(/\/Count \d+/g)).toEqual(["/Count 1"]);
    expect(pdf.length, "a page with a drawing on it").toBeGreaterThan(30_000);
  }

  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Play on this board" }).click();
  await expect(page.getByText("Our <b>stairs</b>, 30 squares")).toBeVisible();
});

test("generate a board, export it and import it again", async ({ page, player: _ }) => {
  await page.goto("/boards/generate");
  await expect(page.getByText(/One player takes (29|30)/)).toBeVisible();
  await page.getByRole("button", { name: "Save board" }).click();
  const description = await page.getByRole("heading", { name: "About 30 turns" }).locator("+ p").innerText();
  await page.getByRole("main").getByText("More", { exact: true }).locator("..").click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download CSV" }).click();
  const buffer = await readFile(await (await download).path());

  await page.goto("/boards/import");
  await expect(async () => {
    await page.getByLabel("Or paste it here").fill("");
    await page.getByLabel("Or paste it here").fill("ladder 4 to 14\nsnake 6 to 16");
    await expect(page.getByText("Line 2: the snake from 6 to 16 goes up")).toBeVisible();
  }).toPass();
  await page.getByLabel("Choose a file").setInputFiles({ name: "Again.csv", mimeType: "text/csv", buffer });
  await expect(page.getByRole("region", { name: "Preview" })).toContainText(description);
  await page.getByRole("button", { name: "Save board" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Again");

  await page.getByRole("main").getByText("More", { exact: true }).locator("..").click();
  await page.getByRole("button", { name: "Delete" }).click();
  await page.getByRole("button", { name: "Delete it" }).click();
  await expect(page.getByRole("region", { name: "My boards" }).getByRole("heading", { level: 3 })).toHaveText([
    "About 30 turns",
  ]);
});

import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { centreOf, layoutOf } from "@/components/board/geometry";
import { makeWorkbook } from "@/test/workbook";
import { test } from "./support/fixtures";
import { loseNextReply } from "./support/network";

async function pointOf(page: Page, size: number, square: number) {
  const box = await page.locator("[data-canvas]").boundingBox();
  const layout = layoutOf(size);
  const { x, y } = centreOf(layout, square);
  const scale = box.width / layout.columns / 100;
  return [box.x + x * scale, box.y + y * scale] as const;
}

test("draw a board by pointer and keyboard, share it and play on it", async ({ page, player, newPage }) => {
  await player.api.post("/games", { bots: 1, rules: { dice: 2, choice: "pick-one" } });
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
  await page.getByLabel("Name", { exact: true }).fill("Our <b>stairs</b>");
  await page.reload();
  await expect(jumps).toHaveText([/Ladder from 4 up to 16/, /Snake from 23/, /Snake from 28/]);

  await page.getByLabel("From", { exact: true }).fill("4");
  await page.getByLabel("To", { exact: true }).fill("20");
  await page.keyboard.press("Enter");
  await expect(page.locator("form").getByRole("alert")).toContainText("Two jumps start on square 4");
  await expect(page.locator("[data-mark=problem]")).toHaveCount(1);
  await page.keyboard.press("Control+z");
  await expect(jumps).toHaveCount(3);

  const squares = page.getByLabel("Squares", { exact: true });
  await squares.fill("3000");
  await page.getByRole("button", { name: "Save board" }).click();
  await expect(squares).toBeFocused();
  await expect(squares).toHaveValue("3000");
  await expect(squares).toHaveAccessibleDescription(/^\d+ to 2,?500$/);
  await squares.fill("30");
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
  await page.waitForURL(({ pathname }) => pathname === "/new");
  await expect(page.getByText(/Our <b>stairs<\/b>.*30 squares/)).toBeVisible();
  await expect(page.locator("summary", { hasText: /^Rules/ })).toContainText("Classic");
  await page.goBack();
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("switch", { name: "Anyone with the link" })).toBeChecked();
});

test("words are spread over a board, and shown large on landing", async ({ page, player }) => {
  await page.goto("/boards/new");
  await page.getByText("Words and colours").click();
  await page.getByText("Fill from a list or a deck").click();
  await page.getByLabel("One label on each line").fill("Hop\nClap");
  await page.getByRole("button", { name: "Spread over the board" }).click();
  await expect(page.locator(".board-labels text")).toHaveText(["Hop", "Clap"]);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.locator(".board-labels")).toHaveCount(0);

  const labels = [1, 2, 3, 4, 5, 6].map((square) => ({ square, text: "Name a fruit" }));
  const { game } = await player.api.post("/games", { bots: 1, board: { size: 30, jumps: [], labels } });
  await player.api.post(`/games/${game.id}/start`);
  await page.goto(`/games/${game.id}`);
  await page.getByRole("button", { name: /^Roll/i }).click();
  await expect(page.getByRole("status").filter({ hasText: "Name a fruit" })).toBeVisible();
});

test("generate a board, export it and import it again", async ({ page, player: _, browserErrors }) => {
  browserErrors.allow(/ERR_FAILED/);
  const save = page.getByRole("button", { name: "Save board" });
  await page.goto("/boards/generate");
  await expect(page.getByText(/One player takes (29|30)/)).toBeVisible();
  await page.getByLabel("Rules", { exact: true }).selectOption("Pick one");
  await page.getByLabel("Seed").fill("seven");
  await expect(page.getByLabel("Seed")).toHaveAccessibleDescription(/^0 to/);
  await expect(save).toBeDisabled();
  await page.getByLabel("Seed").fill("7");
  await expect(save).toBeEnabled();
  const drawn = page.getByRole("status").filter({ hasText: "One player takes" });
  const before = String(await drawn.textContent());
  await page.reload();
  await expect(page.getByLabel("Seed")).toHaveValue("7");
  await expect(drawn).toHaveText(before);
  await loseNextReply(page);
  await save.click();
  await expect(page.getByText("That didn't get through")).toBeVisible();
  await save.click();
  await expect(page.getByRole("region", { name: "The odds" }).locator("summary").first()).toContainText("Pick one");
  await page.getByRole("link", { name: "Play on this board" }).click();
  await page.waitForURL(/\/new/);
  await expect(page.locator("summary", { hasText: "Pick one" })).toBeVisible();
  await page.goBack();
  const description = await page.getByRole("heading", { name: "About 30 turns" }).locator("+ p").innerText();
  await page.getByRole("main").getByText("More", { exact: true }).locator("..").click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download CSV" }).click();
  const buffer = await readFile(await (await download).path());

  await page.goto("/boards/import");
  await page.getByLabel("Or paste it here").fill("ladder 4 to 14\nsnake 6 to 16");
  await expect(page.getByText("Line 2: the snake from 6 to 16 goes up")).toBeVisible();
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "Diary.txt", mimeType: "text/plain", buffer: Buffer.from("Dear diary") });
  await expect(page.getByText("That file can't be used. No snakes")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Or paste it here")).toHaveValue("ladder 4 to 14\nsnake 6 to 16");
  const sheets = Buffer.from(makeWorkbook({ Cover: { A1: "Hello" }, Jumps: { A1: "From", B1: "To", A2: 4, B2: 14 } }));
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "Two.xlsx", mimeType: "application/zip", buffer: sheets });
  await expect(page.getByLabel("Sheet", { exact: true }).locator(":checked")).toHaveText("Jumps");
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

test("on a phone a swipe draws nothing, and work outlives a save or a deletion elsewhere", async ({
  newPlayer,
  browserErrors,
}) => {
  browserErrors.allow(/404/);
  const { page } = await newPlayer(undefined, {
    hasTouch: true,
    isMobile: true,
    viewport: { width: 390, height: 700 },
  });
  const jumps = page.getByRole("list", { name: "Snakes and ladders" }).getByRole("listitem");
  const save = (on: Page) => on.getByRole("button", { name: "Save board" }).click();
  await page.goto("/boards/new?from=quick");
  await expect(page.getByRole("region", { name: "The odds" })).toContainText("Average");
  const touch = await page.context().newCDPSession(page);
  const [x, y] = await pointOf(page, 30, 3);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  for (const rise of [30, 60, 90, 120])
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y - rise }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await expect(jumps).toHaveCount(5);
  await save(page);
  await page.getByRole("link", { name: "Edit", exact: true }).click();
  await page.getByRole("button", { name: "Delete: Ladder from 5" }).click();

  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "Delete: Snake from 10" }).click();
  await other.getByRole("button", { name: "Delete: Snake from 23" }).click();
  await save(other);
  await other.waitForURL(/[\da-f]$/);
  await page.reload();
  await expect(page.getByText("This is a newer save")).toBeVisible();
  await expect(jumps).toHaveCount(3);
  await page.getByRole("button", { name: "Redo" }).click();

  await other.getByRole("main").getByText("More", { exact: true }).locator("..").click();
  await other.getByRole("button", { name: "Delete", exact: true }).click();
  await other.getByRole("button", { name: "Delete it" }).click();
  await other.waitForURL("/boards");
  await save(page);
  await expect(page.getByRole("button", { name: "Save as a new board" })).toBeVisible();
  await page.reload();
  await expect(jumps).toHaveCount(4);
  await save(page);
  await expect(page.getByText("1 ladder and 3 snakes").first()).toBeVisible();

  await page.goto("/boards/long");
  const view = page.locator(".board-viewport");
  await page.getByRole("button", { name: "Zoom in" }).click();
  await expect.poll(() => view.evaluate((element) => element.scrollWidth - element.clientWidth)).toBeGreaterThan(0);
  const left = await view.evaluate((element) => element.scrollLeft);
  await view.press("Shift+ArrowRight");
  await expect.poll(() => view.evaluate((element) => element.scrollLeft)).toBeGreaterThan(left);
});

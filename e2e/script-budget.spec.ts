import { expect, type Page } from "@playwright/test";
import { startGame } from "@/test/api";
import { test } from "./support/fixtures";
import { openLive } from "./support/lobby";

const BUDGET = 190 * 1024;

// Animations have code of their own, which counts.
test.use({ reducedMotion: "no-preference" });

/** Everything that the page has loaded so far, also what it asked for after its first paint. */
async function expectWithinBudget(page: Page) {
  await page.evaluate(() => document.fonts.ready);
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const scripts = [...new Set(loaded)].filter((url) => new URL(url).pathname.endsWith(".js"));
  const sizes = await Promise.all(
    scripts.map(async (url) => {
      const headers = (await page.request.get(url)).headers();
      expect(headers).toMatchObject({
        "content-encoding": "gzip",
        "cache-control": expect.stringMatching(/immutable/),
      });
      return Number(headers["content-length"]);
    }),
  );
  const total = sizes.reduce((sum, size) => sum + size, 0);
  console.log(`${test.info().title}: ${(total / 1024).toFixed(1)} KB gzipped`);
  expect(total).toBeGreaterThan(BUDGET / 2);
  const plain = await page.request.get(scripts[0], { headers: { "accept-encoding": "gzip;q=0" } });
  expect([plain.status(), plain.headers()["content-encoding"]]).toEqual([200, undefined]);
  expect(total).toBeLessThanOrEqual(BUDGET);
  const unneeded = loaded.filter((url) => /_rsc=|\.woff2$/.test(url) && !url.includes("-latin-wght"));
  expect(unneeded, "other pages, and fonts of other scripts").toEqual([]);
}

test("scripts of home for a visitor", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByText(/rolls…/)).toBeVisible();
  await expectWithinBudget(page);
});

test("scripts of home for a player", async ({ player, newUser }) => {
  await startGame([player, await newUser()], { turnLimit: 3600 });
  await openLive(player.page, "/");
  await expect(player.page.getByText(/Time is up in/)).toBeVisible();
  await expectWithinBudget(player.page);
});

test("scripts of the game page", async ({ player, newUser }) => {
  const game = await startGame([player, await newUser()]);
  await openLive(player.page, `/games/${game.id}`);
  await expectWithinBudget(player.page);
});

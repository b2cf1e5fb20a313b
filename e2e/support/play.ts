import { type BrowserContextOptions, expect, type Locator, type Page } from "@playwright/test";

/** A phone on which a roll is a short fade. */
export const quickPhone: BrowserContextOptions = { viewport: { width: 390, height: 844 }, reducedMotion: "reduce" };

/** Won within a few rolls, whatever the dice, but never with the first. */
export const shortGame = { board: { size: 8, jumps: [{ from: 1, to: 5 }] }, rules: { finish: "overshoot" } };

export const turnPanel = (page: Page) => page.getByRole("region", { name: "Turn" });
export const headline = (page: Page) => turnPanel(page).getByRole("heading");
export const rollButton = (page: Page) => turnPanel(page).getByRole("button", { name: /^Roll/i });
export const victory = (page: Page) => page.getByRole("dialog", { name: /wins?!$/i });
export const feed = (within: Page | Locator) => within.getByRole("region", { name: "Moves and chat" });
/** The newest first. */
export const loggedMoves = (page: Page) => page.locator(".game-talk > .feed .feed-move");

/** Waits until the page's scripts run, which they show by putting the focus on Roll. */
export async function openGame(page: Page, gameId: string, origin = "") {
  await page.goto(`${origin}/games/${gameId}`);
  await expect(turnPanel(page).locator("button:focus")).toBeVisible();
}

export async function openFromMenu(page: Page, item: string) {
  await page.locator("summary", { hasText: "More" }).click();
  await page.getByRole("button", { name: item }).click();
  return page.getByRole("dialog", { name: item });
}

/** Each page rolls whenever it may, until it shows the victory. `press` is a click unless given. */
export async function playToTheEnd(pages: Page[], press = (page: Page) => rollButton(page).click()) {
  await Promise.all(
    pages.map(async (page) => {
      const ready = rollButton(page).and(page.locator('[aria-disabled="false"]'));
      for (;;) {
        await ready.or(victory(page)).waitFor({ timeout: 60_000 });
        if (await victory(page).isVisible()) return;
        await press(page);
      }
    }),
  );
}

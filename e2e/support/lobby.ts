import { expect, type Locator, type Page } from "@playwright/test";

export function button(within: Page | Locator, name: string) {
  return within.getByRole("button", { name, exact: true });
}

export function players(page: Page) {
  return page.getByRole("list", { name: "Players" }).getByRole("listitem");
}

/** Sends the new-game form as it stands, and gives the game's id once its lobby is open. */
export async function createGame(page: Page) {
  await button(page, "Create game").click();
  await page.waitForURL(/\/lobby$/);
  return page.url().split("/").at(-2) as string;
}

export function inviteLinkOf(page: Page) {
  return page.getByLabel("Link", { exact: true }).inputValue();
}

export async function joinAsGuest(page: Page, link: string, name: string) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  await expect(page.getByRole("heading", { name: "You're in!" })).toBeVisible();
}

/** Opens a page and waits until it is interactive, which a signed-in page shows by opening its stream. */
export async function openLive(page: Page, path: string) {
  // The page that is being left may be about to open a stream of its own.
  if (page.url() !== "about:blank") await page.goto("about:blank");
  const stream = page.waitForRequest(/\/api\/v1\/stream/);
  await page.goto(path);
  await stream;
}

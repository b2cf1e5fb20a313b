// The main journey in an ordinary Firefox. Playwright needs a build of its own, so Puppeteer drives this one.
import { randomBytes } from "node:crypto";
import { expect } from "@playwright/test";
import { type Browser, launch, type Page } from "puppeteer-core";
import { findFirefox } from "@/scripts/browser.mjs";
import { PASSWORD } from "@/test/api";
import { test } from "./support/fixtures";

test.skip(!findFirefox() && !process.env.CI, "firefox-esr is not installed");

const ROLL = 'section[aria-label="Turn"] button[aria-disabled="false"]';
const VICTORY = "dialog[open]";

const control = (page: Page, role: string, name: string) => page.locator(`::-p-aria([name="${name}"][role="${role}"])`);
const textOf = (page: Page, selector: string) => page.$eval(selector, (found) => found.textContent).catch(() => "");

async function signUpAs(firefox: Browser, origin: string, name: string, errors: unknown[]) {
  // A tab behind another is hidden, and stops drawing.
  const page = await (await firefox.createBrowserContext()).newPage({ type: "window" });
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => errors.push(error));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const username = `${name}${randomBytes(3).toString("hex")}`;
  await page.goto(`${origin}/sign-up`);
  await page.type('input[name="username"]', username);
  await page.type('input[name="password"]', PASSWORD);
  await control(page, "button", "Sign up").click();
  await control(page, "link", "Continue").click();
  await expect.poll(() => page.evaluate(() => location.pathname)).toBe("/");
  return { page, username };
}

async function playToTheEnd(page: Page) {
  for (;;) {
    await page.waitForSelector(`${ROLL}, ${VICTORY}`);
    if (await page.$(VICTORY)) return;
    // Inside the page, so that a press can't land on a victory that has opened over the button meanwhile.
    await page.evaluate((roll) => {
      const button = document.querySelector<HTMLElement>(roll);
      if (button?.textContent.includes("Roll")) button.click();
    }, ROLL);
  }
}

test("in Firefox, two people sign up, play to a victory and watch the replay", async ({ baseURL, afterwards }) => {
  test.slow();
  const extraPrefsFirefox = { "ui.prefersReducedMotion": 1, "dom.serviceWorkers.enabled": false };
  const firefox = await launch({
    browser: "firefox",
    executablePath: findFirefox(),
    extraPrefsFirefox,
    timeout: 120_000,
  });
  afterwards(() => firefox.close());
  const errors: unknown[] = [];
  const ada = await signUpAs(firefox, String(baseURL), "ada", errors);
  const ben = await signUpAs(firefox, String(baseURL), "ben", errors);
  await ben.page.setViewport({ width: 390, height: 844 });
  expect(await ada.page.$eval("#old-browser", (notice) => notice.checkVisibility())).toBe(false);

  await ada.page.goto(`${baseURL}/new?board=quick&rules=faces:12,finish:overshoot`);
  await (await ada.page.waitForSelector("::-p-aria(Invite by username)"))?.type(`@${ben.username}`);
  await control(ada.page, "button", "Create game").click();
  await control(ben.page, "button", "Join").click();
  await control(ada.page, "button", "Start the game").click();
  await expect.poll(() => textOf(ben.page, 'section[aria-label="Turn"]')).toContain(`Waiting for ${ada.username}`);
  await ada.page.locator(ROLL).click();
  await Promise.all([playToTheEnd(ada.page), playToTheEnd(ben.page)]);

  const { game } = await ada.page.evaluate(async () => (await fetch(`/api/v1${location.pathname}`)).json());
  const winner = game.seats[game.winners[0]];
  for (const { page, username } of [ada, ben]) {
    await expect
      .poll(() => textOf(page, VICTORY))
      .toContain(username === winner.name ? "You win!" : `${winner.name} wins!`);
  }
  await control(ben.page, "link", "Watch the replay").click();
  await ben.page.waitForFunction(() => location.pathname.endsWith("/replay"));
  await ben.page.waitForSelector(`[data-seat="${winner.seat}"][data-square="${game.board.size}"]`);
  expect(errors).toEqual([]);
});

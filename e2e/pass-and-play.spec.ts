import { expect, type Page } from "@playwright/test";
import { test } from "./support/fixtures";
import { button, players } from "./support/lobby";
import { quickPhone, rollButton } from "./support/play";

test.use(quickPhone);

const keptIds = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage["device-games:v1"]).map(({ opening }) => opening.id));

test("a double tap starts one game, two Sams differ, and only a yes deletes an unfinished game", async ({ page }) => {
  await page.goto("/play");
  await page.getByLabel("Name of player 1").fill("Sam");
  await page.getByLabel("Name of player 2").fill("Sam");
  await button(page, "Start").evaluate((start: HTMLElement) => [start.click(), start.click()]);
  await expect(players(page).locator("bdi")).toHaveText(["Sam", "Sam 2"]);
  expect(await keptIds(page)).toHaveLength(1);

  await page.evaluate(() => {
    const [{ opening }] = JSON.parse(localStorage["device-games:v1"]);
    const copies = Array.from({ length: 20 }, () => ({ opening: { ...opening, id: crypto.randomUUID() }, deeds: [] }));
    localStorage["device-games:v1"] = JSON.stringify(copies);
  });
  const twenty = await keptIds(page);
  await page.getByRole("link", { name: "Back" }).click();
  await expect(page.getByText("This browser may clear these games")).toBeVisible();
  await button(page, "Start").click();
  await button(page, "Go back").click();
  expect(await keptIds(page)).toEqual(twenty);
  await button(page, "Start").click();
  await button(page, "Delete it and start").click();
  await expect(rollButton(page)).toBeVisible();
  expect((await keptIds(page)).slice(1)).toEqual(twenty.slice(0, -1));

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await rollButton(page).click();
  await expect(page.getByRole("dialog", { name: "This game isn't being saved" })).toBeVisible();
});

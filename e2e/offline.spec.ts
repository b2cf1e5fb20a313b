import { expect, type Page } from "@playwright/test";
import { test } from "./support/fixtures";
import { loggedMoves, quickPhone, rollButton, turnPanel, victory } from "./support/play";

test.use({ ...quickPhone, serviceWorkers: "allow" });

function cachedPaths(page: Page) {
  return page.evaluate(async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().map(({ url }) => new URL(url).pathname);
  });
}

test("after one visit, a game against a bot is played, reloaded and replayed with the server gone", async ({
  page,
  newServer,
  browserErrors,
}) => {
  browserErrors.allow(/ERR_CONNECTION_REFUSED|ERR_FAILED/);
  const server = await newServer();
  await page.goto(`${server.url}/icon.svg`);
  await page.evaluate(async () => (await caches.open("pages-an-earlier-release")).put("/stale", new Response()));
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const pages = (await cachedPaths(page)).filter((path) => !/\.(js|css|svg|woff2)$/.test(path));
  expect(pages.sort()).toEqual(["/offline", "/play"]);
  await server.stop();

  await page.goto(`${server.url}/friends`);
  await expect(page.getByRole("heading", { name: "No connection" })).toBeVisible();
  await page.getByRole("link", { name: "Pass and play" }).click();
  await page.getByLabel("Name of player 1").fill("Ada");
  await page.getByRole("button", { name: "Remove Player 2" }).click();
  await page.getByRole("button", { name: "Add a bot" }).click();
  await page.locator("summary", { hasText: /^Board/ }).click();
  await page.getByRole("radio", { name: "Quick thirty" }).check();
  await page.locator("summary", { hasText: /^Rules/ }).click();
  await page.getByRole("radio", { name: "Pick one" }).check();
  await page.locator("summary", { hasText: "Change single rules" }).click();
  await page
    .getByRole("combobox")
    .filter({ has: page.locator('[value="overshoot"]') })
    .selectOption("overshoot");
  await page.getByRole("button", { name: "Start", exact: true }).click();

  const ready = turnPanel(page).locator('button[aria-disabled="false"]').first();
  await rollButton(page).click();
  await expect(rollButton(page)).toBeHidden();
  const choice = await ready.textContent();
  await page.reload();
  await expect(ready).toHaveText(String(choice));
  await ready.click();
  await expect(loggedMoves(page)).toHaveCount(2);
  while (!(await victory(page).isVisible())) await ready.click({ timeout: 500 }).catch(() => null);

  const result = await victory(page).getByRole("heading").first().textContent();
  await victory(page).getByRole("link", { name: "Watch the replay" }).click();
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(result === "You win!" ? "Ada wins!" : "Bot 1 wins!");
  // Worked out by a web worker, which has to start from the cache too.
  await expect(page.getByRole("img", { name: /chance/i })).toBeVisible();
});

test("the kept pages name nobody, follow the language, and give way when the network is back", async ({
  player: { page, username },
  browserErrors,
}) => {
  browserErrors.allow(/ERR_INTERNET_DISCONNECTED|ERR_FAILED/);
  const kept = (path: string) =>
    page.evaluate(async (path) => (await caches.match(path, { ignoreVary: true }))?.text(), path);
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await page.getByLabel("Language").selectOption("de");
  for (const path of ["/play", "/offline"]) {
    await expect.poll(() => kept(path)).toContain('<html lang="de"');
    expect(await kept(path)).not.toContain(username);
  }

  await page.context().setOffline(true);
  await page.goto("/boards");
  await expect(page.getByRole("heading", { name: "Keine Verbindung" })).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.getByRole("navigation", { name: "Website" })).toBeVisible();
  await expect(page).toHaveURL("/boards");
});

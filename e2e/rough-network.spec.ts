import { expect, type Request } from "@playwright/test";
import { playOn, startGame } from "@/test/api";
import { test } from "./support/fixtures";
import { headline, loggedMoves, openGame, quickPhone, rollButton, turnPanel } from "./support/play";

test.use(quickPhone);

const isRoll = (request: Request) => request.postData()?.includes('"n":') ?? false;
const rollsMade = async (player, { id }) => (await player.api.get(`/games/${id}`)).game.seats[0].rolls;

test("without the stream polling takes over, and the stream comes back by itself", async ({
  player,
  newUser,
  browserErrors,
}) => {
  browserErrors.allow(/\/stream/);
  const { page } = player;
  const ben = await newUser("ben");
  const game = await startGame([ben, player]);
  // A stream that opens and then ends, and after it none at all.
  await page.route("**/api/v1/stream*", (route) => route.abort());
  await page.route("**/api/v1/stream*", (route) => route.fulfill({ contentType: "text/event-stream", body: ":\n\n" }), {
    times: 1,
  });
  await openGame(page, game.id);
  await playOn([ben, player], game.id, 1);
  await expect(headline(page)).toHaveText("Your turn");

  const reopened = page.waitForResponse((reply) => reply.url().includes("/stream"), { timeout: 60_000 });
  await page.unrouteAll();
  expect((await reopened).status()).toBe(200);
  await playOn([ben, player], game.id, 2);
  await expect(loggedMoves(page)).toHaveCount(3);
});

test("offline says so, and a roll that failed or whose answer was lost is made once", async ({
  player,
  browserErrors,
}) => {
  browserErrors.allow(/ERR_/);
  const { page } = player;
  const tryAgain = turnPanel(page).getByRole("button", { name: "Try again" });
  const game = await startGame([player]);
  // The stream would bring the move whose answer is to be lost.
  await page.route("**/api/v1/stream*", (route) => route.abort());
  await openGame(page, game.id);

  await page.context().setOffline(true);
  await expect(page.getByText("You are offline")).toBeVisible();
  await rollButton(page).click();
  await expect(turnPanel(page).getByRole("alert")).toContainText("didn't get through");
  await page.context().setOffline(false);
  await expect(page.getByText("You are offline")).toBeHidden();
  await tryAgain.click();
  await expect(loggedMoves(page)).toHaveCount(1);

  // The next roll reaches the server, but the page hears nothing of it, and sends it again.
  await page.route("**/api/v1/games/**", (route) => route.abort());
  await page.route(`/games/${game.id}`, async (route) => {
    if (isRoll(route.request())) await route.fetch();
    await route.abort();
  });
  await rollButton(page).click();
  await tryAgain.click();
  await expect(tryAgain).toBeEnabled();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await expect(loggedMoves(page)).toHaveCount(2);
  await expect(rollButton(page)).toBeEnabled();
  expect(await rollsMade(player, game)).toBe(2);
});

test("a double click and a second tab make one roll", async ({ player, browserErrors }) => {
  browserErrors.allow(/ERR_FAILED/);
  const game = await startGame([player]);
  const staleTab = await player.page.context().newPage();
  await staleTab.route("**/api/v1/**", (route) => route.abort());
  await openGame(staleTab, game.id);
  await openGame(player.page, game.id);

  await rollButton(player.page).dblclick();
  await expect(loggedMoves(player.page)).toHaveCount(1);

  const answer = staleTab.waitForResponse((reply) => isRoll(reply.request()));
  await rollButton(staleTab).click();
  await answer;
  await staleTab.unrouteAll();
  await expect(loggedMoves(staleTab)).toHaveCount(1);
  await expect(turnPanel(staleTab).getByRole("alert")).toHaveCount(0);
  expect(await rollsMade(player, game)).toBe(1);
});

test("a request that never answers doesn't hold up a roll", async ({ player }) => {
  const { page } = player;
  const game = await startGame([player]);
  await page.route(`/games/${game.id}`, (route) => {
    if (route.request().method() === "GET" || isRoll(route.request())) return route.continue();
  });
  const stuck = page.waitForRequest((request) => request.method() === "POST");
  await openGame(page, game.id);
  await stuck;
  for (const rolls of [1, 2]) {
    await rollButton(page).click();
    await expect(loggedMoves(page)).toHaveCount(rolls);
  }
});

test("a tab from an older build reloads, and the roll that was pressed is made once", async ({
  player,
  browserErrors,
}) => {
  browserErrors.allow(/409/);
  const { page } = player;
  const game = await startGame([player]);
  await openGame(page, game.id);
  let stale = true;
  await page.route(`/games/${game.id}`, (route) => {
    const request = route.request();
    if (request.isNavigationRequest()) stale = false;
    return route.continue(stale ? { headers: { ...request.headers(), "next-action": "7f".padEnd(42, "0") } } : {});
  });

  await rollButton(page).click();
  await expect(loggedMoves(page)).toHaveCount(1);
  expect(stale).toBe(false);
  await page.reload();
  await expect(rollButton(page)).toBeEnabled();
  expect(await rollsMade(player, game)).toBe(1);
});

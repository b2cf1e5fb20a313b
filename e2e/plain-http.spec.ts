import { expect } from "@playwright/test";
import { signIn, test } from "./support/fixtures";
import { HOME_NETWORK_HOST } from "./support/network";
import { loggedMoves, openFromMenu, playToTheEnd, quickPhone, rollButton, shortGame, victory } from "./support/play";

test.use(quickPhone);

test("a game works over plain HTTP on a home network", async ({ page, newUser, baseURL }) => {
  const origin = `http://${HOME_NETWORK_HOST}:${new URL(String(baseURL)).port}`;
  const ada = await newUser("ada");
  const { game } = await ada.api.post("/games", { ...shortGame, bots: 1 });
  await signIn(page, ada, origin);
  await page.goto(`${origin}/games/${game.id}`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  await page.getByRole("button", { name: "Start the game" }).click();
  await playToTheEnd([page]);

  const { game: ended } = await ada.api.get(`/games/${game.id}`);
  await expect(victory(page)).toHaveAccessibleName(
    ended.winners[0] === 0 ? "You win!" : `${ended.seats[1].name} wins!`,
  );
  expect(ended.fairness.entropy[0]).toMatch(/^[0-9a-f]{32}$/);
});

test("with no service worker, Pass and play works once it has loaded", async ({ page, baseURL }) => {
  await page.goto(`http://${HOME_NETWORK_HOST}:${new URL(String(baseURL)).port}/play`, { waitUntil: "networkidle" });
  await page.waitForFunction(() => performance.getEntriesByName("all-code-loaded").length > 0);
  await page.context().setOffline(true);
  await page.getByRole("button", { name: "Start" }).click();
  await rollButton(page).click();
  await expect(loggedMoves(page)).toHaveCount(1);

  const leaving = await openFromMenu(page, "Resign");
  await leaving.getByRole("combobox").selectOption("Player 1");
  await leaving.getByRole("button", { name: "Resign" }).click();
  await expect(victory(page)).toHaveAccessibleName("Player 2 wins!");
  await victory(page).getByRole("link", { name: "Watch the replay" }).click();
  await expect(await openFromMenu(page, "Check the dice")).toContainText("The one roll matches.");
});

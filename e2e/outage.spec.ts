import { expect } from "@playwright/test";
import { findPostgres, startPostgres } from "@/scripts/postgres.mjs";
import { signUp, startGame } from "@/test/api";
import { test, withSession } from "./support/fixtures";
import { loggedMoves, openGame, quickPhone, rollButton, turnPanel } from "./support/play";

test.skip(!findPostgres(), "PostgreSQL is not installed");

test("while PostgreSQL is away pages say so, and afterwards they come back signed in", async ({
  newPage,
  newServer,
  afterwards,
  browserErrors,
}) => {
  browserErrors.allow(/503/);
  const database = await startPostgres({ fsync: false });
  afterwards(database.remove);
  const server = await newServer({ DATABASE_URL: database.url });
  const ada = await signUp(server.url);
  const game = await startGame([ada]);
  const page = await newPage(quickPhone);
  await withSession(page, ada, server.url);
  await openGame(page, game.id, server.url);

  await database.stop();
  expect((await page.reload())?.status()).toBe(503);
  await expect(page.getByRole("heading", { name: "The database is away" })).toBeVisible();
  await database.start();

  await expect(turnPanel(page).locator("button:focus")).toBeVisible({ timeout: 60_000 });
  await rollButton(page).click();
  await expect(loggedMoves(page)).toContainText(["You rolled"]);
});

import { expect } from "@playwright/test";
import { playOn, startGame } from "@/test/api";
import { test } from "./support/fixtures";
import { headline, loggedMoves, openFromMenu, openGame, quickPhone, rollButton, turnPanel } from "./support/play";

test.use(quickPhone);

test("a player steps away and returns, and the host pauses, reminds, removes and ends", async ({
  player: host,
  newPlayer,
  browserErrors,
}) => {
  browserErrors.allow(/404/);
  const ben = await newPlayer("ben", quickPhone);
  const game = await startGame([host, ben], { bots: 1 });
  await Promise.all([openGame(host.page, game.id), openGame(ben.page, game.id)]);
  const hostControl = async (name: string) =>
    (await openFromMenu(host.page, "Host controls")).getByRole("button", { name }).click();

  await (await openFromMenu(ben.page, "Step away")).getByRole("button", { name: "Roll for me" }).click();
  await expect(headline(ben.page)).toHaveText("You are away");
  await rollButton(host.page).click();
  await expect(loggedMoves(host.page).filter({ hasText: "automatically" })).toContainText([ben.username]);
  await ben.page.getByRole("button", { name: "I'm back" }).click();
  await expect(headline(ben.page)).toHaveText(`Waiting for ${host.username}`);

  await hostControl("Pause");
  await expect(headline(ben.page)).toHaveText("Paused");
  await turnPanel(host.page).getByRole("button", { name: "Resume" }).click();
  await rollButton(host.page).click();

  await expect(headline(host.page)).toHaveText(`Waiting for ${ben.username}`);
  // No test's browser can subscribe to alerts.
  await host.page.route("**/reach", (route) => route.fulfill({ json: { unreached: [], reachesYou: true } }));
  await host.page.getByRole("button", { name: /^Remind/ }).click();
  await expect(host.page.getByLabel("Message and link")).toHaveValue(
    new RegExp(`^${ben.username}.*/games/${game.id}$`),
  );
  await host.page.getByRole("button", { name: "Send an alert" }).click();
  await expect(host.page.getByRole("button", { name: "Reminded today" })).toBeDisabled();
  await host.page.getByRole("button", { name: "Close" }).click();

  await hostControl(`Remove ${ben.username}`);
  await host.page.getByRole("button", { name: "Remove", exact: true }).click();
  await expect(ben.page.getByRole("heading", { name: "You are no longer in this game" })).toBeVisible();
  await host.page.getByRole("button", { name: "End the game" }).click();
  await host.page.getByRole("button", { name: "End it for everyone" }).click();
  await expect(headline(host.page)).toHaveText("Game called off");
});

test("a watch link shows thirty names on a big screen, live, until it is turned off", async ({
  player: host,
  newPage,
  browserErrors,
}) => {
  browserErrors.allow(/40[14]/);
  const localPlayers = Array.from({ length: 29 }, (_, index) => `Pupil ${index + 1}`);
  const game = await startGame([host], { localPlayers, rules: { order: "rounds" } });
  await openGame(host.page, game.id);
  await (await openFromMenu(host.page, "Invite and watch links")).getByRole("button", { name: /watchers/ }).click();
  const linkIsOn = host.page.getByRole("switch");
  await linkIsOn.check();
  const { pathname } = new URL(await host.page.getByRole("textbox", { name: "Link" }).inputValue());

  const screen = await newPage({ viewport: { width: 1024, height: 600 } });
  const linksSent = new Set<string | null>();
  screen.on("request", (request) => {
    if (request.url().includes("/api/v1/games/")) linksSent.add(new URL(request.url()).searchParams.get("watch"));
  });
  await screen.goto(pathname);
  const names = screen.getByRole("list", { name: "Players" }).getByRole("listitem");
  await expect(names).toHaveCount(30);
  await expect(names.last()).toBeInViewport({ ratio: 0.99 });
  await expect(screen.locator("[data-seat]")).toHaveCount(30);
  await expect(rollButton(screen)).toHaveCount(0);
  await playOn([host], game.id, 1);
  await expect(names.first()).toContainText("Played");

  await linkIsOn.uncheck();
  await expect(screen.getByRole("heading", { name: "This link has been turned off" })).toBeVisible();
  expect([...linksSent], "every read carries the link").toEqual([pathname.split("/").at(-1)]);
});

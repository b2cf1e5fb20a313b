import { expect, type Page } from "@playwright/test";
import { test } from "./support/fixtures";
import { button, createGame, openLive, players } from "./support/lobby";

function openSection(page: Page, title: string) {
  return page.locator("summary").getByText(title, { exact: true }).click();
}

test("a host invites by username, and starts once everyone has answered", async ({ player, newPlayer, newUser }) => {
  const host = player.page;
  const [ben, cleo, dev] = await Promise.all([newPlayer("Ben"), newUser("cleo"), newUser("dev")]);

  await Promise.all([host, ben.page].map((page) => openLive(page, "/")));
  await host.getByRole("link", { name: "New game" }).click();
  const invite = host.getByLabel("Invite by username");
  const typed = `@${ben.username.toUpperCase()} and ${cleo.username} nobody-at-all`;
  await invite.fill(typed);
  await button(host, "Create game").click();
  await expect(invite).toHaveAccessibleDescription(/Nobody here is called “nobody-at-all”/);
  await expect(invite).toHaveValue(typed);
  await expect(invite).toBeFocused();
  await invite.fill(typed.replace("nobody-at-all", ""));
  const id = await createGame(host);
  await expect(button(host, "Start the game")).toBeDisabled();

  await expect(ben.page.getByRole("link", { name: "Games 1 waiting for you" })).toBeVisible();
  await button(ben.page.getByRole("region", { name: "Invitations" }), "Join").click();
  await button(ben.page, "Change your token").click();
  await ben.page.getByRole("radio", { name: "teal" }).check();
  await ben.page.getByRole("radio", { name: "rabbit" }).check();
  await button(ben.page, "Save").click();
  await expect(ben.page.getByRole("dialog")).toBeHidden();

  await invite.fill(dev.username);
  await button(host, "Invite").click();
  await button(host, `Withdraw the invitation to ${dev.username}`).click();
  await cleo.api.post(`/games/${id}/decline`);
  await expect(host.getByText(`${cleo.username} isn't playing this time.`)).toBeVisible();
  await button(host, "Add a computer player").click();
  await expect(players(host)).toHaveText([/the host/, /Joined/, /Computer/]);

  await button(host, "Start the game").click();
  await Promise.all([host, ben.page].map((page) => page.waitForURL(`/games/${id}`)));
  const { game } = await player.api.get(`/games/${id}`);
  expect(game.seats[1].token).toEqual({ colour: "teal", shape: "rabbit" });
  expect(game.fairness.entropy.map((hex: string) => hex.length)).toEqual([32, 32, 0]);
});

test("the form's pace, board and house rules reach the game, can be changed, and are remembered", async ({
  player: { page, api },
}) => {
  await openLive(page, "/new?board=quick");
  await button(page, "One computer player more").click();
  await page.getByLabel("A name for this game").fill("Sunday cup");
  await button(page, "Add someone on this device").click();
  await page.getByLabel("Name 1").fill("Mia");
  await page.getByRole("radio", { name: "Over a few days" }).check();
  await expect(page.getByText("Rounds of 3 turns, 2 days each")).toBeVisible();
  await openSection(page, "Rules");
  await page.getByRole("radio", { name: "Pick one" }).check();
  await page.getByLabel("How well they play").selectOption("hard");
  await page.getByRole("radio", { name: "Classic One die" }).check();
  await openSection(page, "Change single rules");
  await page.getByLabel("Dice", { exact: true }).selectOption("Two dice");
  await expect(page.getByText("Two dice can never roll 1")).toBeVisible();
  await expect(page.getByText(/Usually \d+.* round/)).toBeVisible();

  const { game } = await api.get(`/games/${await createGame(page)}`);
  expect(game).toMatchObject({
    name: "Sunday cup",
    board: { size: 30 },
    rules: { dice: 2, finish: "bounce", order: "rounds", turnsPerRound: 3 },
    turnLimit: 2 * 24 * 3600,
    seats: [{ kind: "user" }, { kind: "local", name: "Mia" }, { kind: "bot", botLevel: "hard" }],
  });
  await expect(page.getByText("Roll too high and you bounce back.")).toBeVisible();

  await expect(page.getByRole("banner")).toBeInViewport({ ratio: 1 });

  await button(page, "Change board or rules").click();
  await openSection(page, "Board");
  await page.getByRole("radio", { name: "Tea break" }).check();
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();

  await button(page, "Call off the game").click();
  await button(page, "Call it off").click();
  await expect(page.getByRole("heading", { name: "This game was called off" })).toBeVisible();

  await openLive(page, "/new");
  await expect(page.getByLabel("Name 1")).toHaveValue("Mia");
  const again = await api.get(`/games/${await createGame(page)}`);
  expect(again.game).toMatchObject({
    name: null,
    board: { size: 64 },
    rules: game.rules,
    seats: [{}, {}, { botLevel: "hard" }],
  });
});

test("home pages through many games, and hides other people's", async ({ player, newUser, browserErrors }) => {
  const { page } = player;
  const other = await newUser();
  await openLive(page, "/");
  await Promise.all(Array.from({ length: 21 }, () => other.api.post("/games", { invite: [player.username] })));
  const cards = page.getByRole("region", { name: "Invitations" }).getByRole("listitem");
  await expect(page.getByRole("link", { name: "Games 21 waiting for you" })).toBeVisible();
  await expect(cards).toHaveCount(20);
  await button(page, "Show more games").click();
  await expect(cards).toHaveCount(21);
  await button(cards.first(), "Decline").click();
  await expect(cards).toHaveCount(20);

  browserErrors.allow(/404/);
  const { game } = await other.api.post("/games");
  for (const path of [`/games/${game.id}/lobby`, "/games/nonsense/lobby"])
    expect((await page.request.get(path)).status(), path).toBe(404);
  expect((await page.goto(`/games/${game.id}`))?.status()).toBe(404);
  await expect(page.getByRole("heading", { name: "This square isn't on the board" })).toBeVisible();
});

import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { button, createGame, inviteLinkOf, joinAsGuest, players } from "./support/lobby";

test("a guest joins by link, loses their cookies and gets back in", async ({ player, newPage }) => {
  const host = player.page;
  await host.goto("/new");
  const id = await createGame(host);
  const link = await inviteLinkOf(host);
  await expect(host.getByText("This link only opens on this computer")).toBeVisible();

  const grandma = await newPage({ viewport: { width: 320, height: 568 } });
  const before = await player.api.get(`/games/${id}`);
  await grandma.goto(link);
  await expect(grandma.getByRole("heading", { name: `${player.username} invited you` })).toBeVisible();
  expect(await grandma.context().cookies()).toEqual([]);
  expect(await player.api.get(`/games/${id}`)).toEqual(before);

  await joinAsGuest(grandma, link, "Grandma");
  await expect(players(host)).toHaveText([/the host/, /Grandma/]);
  await grandma.goto(link);
  await expect(grandma).toHaveURL(`/games/${id}/lobby`);

  await grandma.goto("about:blank");
  await grandma.context().clearCookies();
  await grandma.goto(link);
  await button(grandma, "I'm Grandma").click();
  await expect(grandma.getByRole("heading", { name: "Waiting for the host" })).toBeVisible();
  const number = await grandma.getByText(/^\d{3}$/).innerText();
  await expect(host.getByText(`their screen shows ${number}`)).toBeVisible();
  await button(host, "Refuse").click();
  await expect(grandma.getByText("The host didn't give you that seat")).toBeVisible();
  await expect(button(host, "Refuse")).toBeHidden();
  await button(grandma, "I'm Grandma").click();
  await expect(button(host, "Refuse")).toBeVisible();
  await button(grandma, "That isn't me").click();
  await expect(button(host, "Refuse")).toBeHidden();

  await button(host, "Start the game").click();
  await host.waitForURL(`/games/${id}`);
  await grandma.reload();
  await expect(grandma.getByText("This game has started")).toBeVisible();
  await button(grandma, "I'm Grandma").click();
  await button(host, "Approve").click();
  await grandma.waitForURL(`/games/${id}`);

  await grandma.goto("/");
  await expect(grandma.getByRole("link", { name: `With ${player.username}` })).toHaveAttribute("href", `/games/${id}`);
  await expect(grandma.getByRole("link", { name: "Create an account" })).toHaveAttribute("href", "/sign-up");
});

test("a link that the host has turned off lets nobody in", async ({ player, newPage, browserErrors }) => {
  browserErrors.allow(/404/);
  const host = player.page;
  await host.goto("/new");
  await createGame(host);
  const link = await inviteLinkOf(host);
  const visitor = await newPage();
  await visitor.goto(link);

  await host.getByRole("switch").click();
  await expect(host.getByLabel("Link", { exact: true })).toBeHidden();
  await host.getByRole("switch").click();
  expect(await host.getByLabel("Link", { exact: true }).inputValue()).not.toBe(link);

  await visitor.getByLabel("Your name").fill("Too late");
  await button(visitor, "Join").click();
  await expect(visitor.getByText("This invite link doesn't work any more")).toBeVisible();
  expect(await visitor.context().cookies()).toEqual([]);
  expect((await visitor.reload())?.status()).toBe(404);
});

import { expect } from "@playwright/test";

import { audit } from "./support/audit";
import { signIn, test } from "./support/fixtures";
import { button, inviteLinkOf, joinAsGuest, openLive } from "./support/lobby";

const CHAT_APP = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Instagram";

test("a guest from a chat app's browser stays one person on every device", async ({ player, newUser, newPage }) => {
  const { id } = (await player.api.post("/games")).game;
  const invite = `/join/${(await player.api.get(`/games/${id}/links`)).links.invite}`;
  const [chat, safari, laptop] = [await newPage({ userAgent: CHAT_APP }), await newPage(), await newPage()];
  await joinAsGuest(chat, invite, "Gran");
  await joinAsGuest(safari, invite, "Granny");

  await chat.getByRole("link", { name: /This app's browser may forget you/ }).click();
  await button(chat, "Show a code").click();
  const link = await inviteLinkOf(chat);
  await audit(chat, "/settings/devices");
  expect(await (await laptop.request.get(link)).text(), "a preview uses nothing up").toContain("Is this you?");
  await safari.goto(link);
  await expect(safari.getByText("All of that guest's games, circles and messages will go to Gran")).toBeVisible();
  await audit(safari, "/device");
  await safari.getByRole("switch", { name: "I made this link myself" }).check();
  await button(safari, "Both are me: move the games").click();
  await safari.waitForURL("/");
  expect((await player.api.get(`/games/${id}`)).game.seats.map(({ name }) => name)).toEqual([player.username, "Gran"]);
  await button(chat, "That was me").click();

  await button(chat, "Show a code").click();
  await laptop.goto(`/games/${id}`);
  await laptop.getByText("I play on another device").click();
  await laptop.getByLabel("Code").fill(await chat.getByRole("code").first().innerText());
  await button(laptop, "Continue").click();
  await button(laptop, "Yes, that's me").click();
  await laptop.waitForURL(`/games/${id}/lobby`);

  await Promise.all([chat.close(), safari.close()]);
  const account = await newUser();
  await signIn(laptop, account);
  expect((await account.api.get(`/games/${id}`)).game.seats[1]).toMatchObject({ name: account.username });
});

test("a reminded guest whose browser forgot them is let back in by the host", async ({ player, newPage }) => {
  const { id } = (await player.api.post("/games")).game;
  const gran = await newPage({ viewport: { width: 320, height: 568 } });
  await joinAsGuest(gran, `/join/${(await player.api.get(`/games/${id}/links`)).links.invite}`, "Grandma");
  await gran.goto("about:blank");
  await gran.context().clearCookies();
  await player.api.post(`/games/${id}/start`);
  await openLive(player.page, `/games/${id}`);

  await gran.goto(`/games/${id}`);
  await gran.getByText("Ask to be let back in").click();
  await gran.getByLabel("The name that you play under").fill("gran");
  await button(gran, "Ask").click();
  const number = await gran.getByText(/^\d{3}$/).innerText();
  await audit(gran, "/back");
  await expect(player.page.getByText(`their screen shows ${number}`)).toBeVisible();
  await button(player.page, "Approve").click();
  await gran.waitForURL(`/games/${id}`);
  await expect(button(player.page, "Approve")).toBeHidden();
});

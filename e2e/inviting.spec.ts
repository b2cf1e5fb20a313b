import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { button, inviteLinkOf } from "./support/lobby";
import { auditTranslated } from "./support/pseudo-language";

const phone = { viewport: { width: 390, height: 664 } } as const;

test("a visitor hosts with just a name, and a latecomer watches and is in the rematch", async ({
  newPage,
  newPlayer,
  request,
}) => {
  const [ada, ben, cy] = await Promise.all([newPage(phone), newPlayer("Ben", phone), newPage(phone)]);
  await ada.goto("/");
  await expect(button(ada, "Play with friends")).toBeInViewport({ ratio: 1 });
  await ada.getByLabel("Your name").fill("Ada");
  await button(ada, "Play with friends").click();
  await expect(button(ada, "Share")).toBeInViewport({ ratio: 1 });
  const link = await inviteLinkOf(ada);

  const [head] = (await (await request.get(link)).text()).split("</head>");
  expect(head).toContain('property="og:title"');
  expect(head).toMatch(/Ada\W? invites you to Snakes and Ladders/);
  const picture = await request.get(String(/"og:image" content="([^"]+)"/.exec(head)?.[1]));
  expect(picture.headers()["content-type"]).toBe("image/png");
  expect(await (await request.get(`${link}x`)).text()).not.toContain("og:title");

  const { game } = await ben.api.post(`/invites/${link.split("/").at(-1)}/join`);
  await button(ada, "Start the game").click();
  await ada.waitForURL(/games\/[\w-]+$/);

  await cy.goto(link);
  await cy.getByLabel("Your name").fill("Cy");
  await button(cy, "Play in the next game").click();
  await expect(cy.getByText("You will be invited to the rematch")).toBeVisible();
  await expect(ada.getByText("Cy asks to be in the next game")).toBeVisible();
  await button(ada, "Gladly").click();
  await cy.getByRole("link", { name: "Watch the game" }).click();
  await cy.waitForURL(/watch/);

  await ben.api.post(`/games/${game.id}/resign`);
  await ben.api.post(`/games/${game.id}/rematch`);
  await cy.waitForURL(/lobby$/);

  await ben.page.goto("/new");
  await button(ben.page, "Ada").click();
  await button(ben.page, "Create game").click();
  await expect(ben.page.getByText("Waiting for Ada")).toBeVisible();
});

test("a friend link makes two friends with one tap", async ({ player: ada, newPlayer }) => {
  const ben = await newPlayer("Ben", phone);
  await ada.page.goto("/circles");
  await button(ada.page, "Share your friend link").click();
  const link = await inviteLinkOf(ada.page);
  await auditTranslated(ben.page, link, "a friend link");
  await ben.page.reload();
  await button(ben.page, "Accept").click();
  await expect(ben.page.getByText("You are friends.")).toBeVisible();
  await button(ada.page, "Close").click();
  await expect(ada.page.getByRole("region", { name: "Your friends" })).toContainText(ben.username);
  await auditTranslated(ben.page, link, "a friend link, once accepted");
});

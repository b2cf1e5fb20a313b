import { expect, type Page } from "@playwright/test";
import { PASSWORD, signUp, startGame } from "@/test/api";
import { audit } from "./support/audit";
import { test, withSession } from "./support/fixtures";
import { button, openLive } from "./support/lobby";
import { openFromMenu } from "./support/play";

async function choose(page: Page, username: string, item: string) {
  await page
    .locator("summary", { hasText: `More for ${username}` })
    .first()
    .click();
  await button(page, item).click();
  return page.getByRole("dialog");
}

test("the printed link makes an owner, who hears of a nuisance, stops them, and rescues a password", async ({
  newServer,
  newPage,
  browserErrors,
}) => {
  test.slow();
  const server = await newServer();
  const [gran, pest] = await Promise.all([signUp(server.url, "gran"), signUp(server.url, "pest")]);
  const device = () => newPage({ baseURL: server.url });
  const [owner, grans, pests] = await Promise.all([device(), device(), device()]);

  const link = String(server.output().match(/\/become-owner\/\S+/));
  await owner.goto(link);
  await owner.getByRole("main").getByRole("link", { name: "Sign up" }).click();
  await owner.getByLabel("Username", { exact: true }).fill("keeper");
  await owner.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await owner.getByRole("main").getByRole("button", { name: "Sign up" }).click();
  await owner.getByRole("link", { name: "Continue" }).click();
  await expect(button(owner, "Become the owner")).toBeVisible();
  await audit(owner, "/become-owner/[token]");
  await button(owner, "Become the owner").click();
  await expect(owner.getByText("Nobody has reported")).toBeVisible();

  const game = await startGame([gran, pest]);
  await Promise.all([withSession(grans, gran, server.url), withSession(pests, pest, server.url)]);
  await Promise.all([openLive(grans, `/games/${game.id}`), openLive(pests, `/games/${game.id}`)]);
  await pest.api.post(`/games/${game.id}/messages`, { text: "<b>You smell</b>" });
  await grans.getByRole("button", { name: /^Report this message/ }).click();
  await button(grans, "Report").click();
  await expect(button(grans, "Reported")).toBeVisible();
  const players = await openFromMenu(grans, "Players");
  await players.getByRole("button", { name: /^Report the name/ }).click();
  await button(grans, "Report").click();

  await expect(owner.getByRole("blockquote")).toHaveText([pest.username, "<b>You smell</b>"]);
  await audit(owner, "/owner");
  browserErrors.allow(/401/);
  await button(await choose(owner, pest.username, "Suspend"), "Suspend").click();
  await expect(pests.getByText(/signed out/i).first()).toBeVisible();
  expect((await pest.api.send("GET", "/me")).status).toBe(401);
  await button(owner, "Dealt with").first().click();
  await expect(owner.getByRole("blockquote")).toHaveCount(1);

  await owner.getByRole("radio", { name: /^Nobody/ }).check();
  await expect.poll(() => signUp(server.url).then(() => "admitted", String)).toContain("signup_closed");

  await owner.getByRole("main").getByRole("link", { name: "People" }).click();
  await owner.getByLabel("Any part of a name").fill("GRA");
  await button(owner, "Find").click();
  await expect(owner.getByRole("main").getByRole("listitem")).toHaveCount(1);
  await audit(owner, "/owner/people");
  const reset = await choose(owner, gran.username, "Password reset link");
  await grans.goto(new URL(await reset.getByLabel("Link", { exact: true }).inputValue()).pathname);
  await expect(grans.getByLabel("Username", { exact: true })).toHaveValue(gran.username);

  await owner.goto("/owner/log");
  await expect(owner.getByRole("main").getByRole("listitem")).toContainText([
    "Password reset link",
    "Who can sign up: Nobody",
    "Dealt with a report",
    "Suspended",
    "Became the owner",
  ]);
  await audit(owner, "/owner/log");
  await grans.goto(link);
  await expect(grans.getByText("This link has been used")).toBeVisible();
});

test("a browser that is too old, or runs no script, is told so", async ({ page, newPage }) => {
  const [tooOld, noScript] = [/browser is too old/, /needs JavaScript/];
  await page.goto("/sign-in");
  await expect(page.getByText(tooOld)).toBeHidden();
  expect(await page.locator("body").innerText()).not.toMatch(noScript);

  const old = await newPage({ javaScriptEnabled: false });
  // As if it didn't know the unit that came with the oldest browsers that work.
  await old.route("**/sign-in", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll("1rlh", "1unknown") });
  });
  await old.goto("/sign-in");
  await expect(old.getByText(tooOld)).toBeVisible();
  await expect(old.locator("noscript p")).toBeVisible();
});

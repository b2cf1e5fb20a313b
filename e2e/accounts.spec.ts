import { expect, type Page } from "@playwright/test";
import { apiClient, PASSWORD, startGame } from "@/test/api";
import { audit } from "./support/audit";
import { AFTER_SIGNING_OUT, signIn, test } from "./support/fixtures";
import { loseNextReply } from "./support/network";

const NEW_PASSWORD = "a snake down to earth";

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const press = (page: Page, name: string) => page.getByRole("main").getByRole("button", { name, exact: true }).click();

async function openSetting(page: Page, title: string) {
  await page.goto("/settings");
  await page
    .getByRole("main")
    .locator("summary")
    .filter({ hasText: new RegExp(`^${title}`) })
    .click();
}

test("signing up or in leads to where you were going, and never off the site", async ({ page, newPage }) => {
  const username = `Zoë${Date.now()}`;
  await page.goto("/friends");
  await page.getByRole("link", { name: "Create an account" }).click();
  await page.waitForURL(/sign-up/);
  await field(page, "Username").fill(username);
  await field(page, "Password").fill("password123");
  await press(page, "Sign up");
  await expect(field(page, "Password")).toHaveAccessibleDescription(/too common/);
  await expect(field(page, "Username")).toHaveValue(username);
  await field(page, "Password").fill(NEW_PASSWORD);
  await press(page, "Sign up");
  await expect(page.getByRole("region", { name: "Your new recovery code" })).toBeFocused();
  await audit(page, "/sign-up");
  const firstCode = await page.getByRole("code").innerText();
  await page.reload();
  await expect(page.getByRole("code")).toHaveText(firstCode);
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(page.getByRole("heading", { name: "People", exact: true })).toBeVisible();

  const phone = await newPage();
  await phone.goto("/profile");
  await field(phone, "Username").fill(username.toUpperCase());
  await field(phone, "Password").fill("not my password");
  await press(phone, "Sign in");
  await expect(phone.getByRole("main").getByRole("alert")).toContainText("don't match");
  await field(phone, "Password").fill(NEW_PASSWORD);
  await press(phone, "Sign in");
  await expect(phone.getByRole("heading", { name: username })).toBeVisible();

  const redirect = await phone.request.get("/sign-in?next=//elsewhere.invalid", { maxRedirects: 0 });
  expect(redirect.headers().location).toBe("/");
});

test("signing out also ends a copy of the cookie, which could never write to the API", async ({
  player,
  newPage,
  browserErrors,
}) => {
  browserErrors.allow(AFTER_SIGNING_OUT);
  const cookies = await player.page.context().cookies();
  expect(cookies.find(({ name }) => name === "snakes.session")).toMatchObject({ httpOnly: true, sameSite: "Lax" });
  const copy = await newPage();
  await copy.context().addCookies(cookies);
  expect((await copy.request.get("/api/v1/me")).status()).toBe(200);
  expect((await copy.request.post("/api/v1/games", { data: {} })).status()).toBe(401);

  await openSetting(player.page, "Devices");
  await player.page.evaluate(() => localStorage.setItem("kept", "about a game"));
  await press(player.page, "Sign out");
  await player.page.waitForURL("/");
  expect(await player.page.evaluate(() => localStorage.length)).toBe(0);
  expect((await copy.request.get("/api/v1/me")).status()).toBe(401);
  expect((await player.page.context().cookies()).map(({ name }) => name)).not.toContain("snakes.session");
});

async function pressAgainAfterLostReply(page: Page, name: string) {
  await loseNextReply(page);
  await press(page, name);
  await expect(page.getByRole("main").getByRole("alert")).toContainText("didn't get through");
  await press(page, name);
}

test("a guest signs up, and later gets back in with their code, though both replies are lost", async ({
  page,
  newPage,
  browserErrors,
}) => {
  browserErrors.allow(/ERR_FAILED/);
  const username = `gran${Date.now()}`;
  await page.goto("/");
  await page.getByRole("button", { name: "Play against the computer" }).click();
  await page.waitForURL(/games/);
  const game = new URL(page.url()).pathname;
  await page.goto("/sign-up");
  await field(page, "Username").fill(username);
  await field(page, "Password").fill(PASSWORD);
  await pressAgainAfterLostReply(page, "Sign up");
  const code = await page.getByRole("code").innerText();
  expect((await page.request.get(`/api/v1${game}`)).status()).toBe(200);

  const phone = await newPage();
  await phone.goto("/sign-in");
  await phone.getByRole("link", { name: "I can't sign in" }).click();
  await field(phone, "Recovery code").fill(code.toUpperCase());
  await expect(phone.getByRole("main")).not.toContainText(/mail/i);
  await field(phone, "Username").fill(username);
  await field(phone, "New password").fill(NEW_PASSWORD);
  await pressAgainAfterLostReply(phone, "Set password");
  await expect(phone.getByRole("code")).toHaveText(/^(\w{4}-){5}\w{4}$/);
  await expect(phone.getByRole("code")).not.toHaveText(code);
  expect((await phone.request.get(`/api/v1${game}`)).status()).toBe(200);

  expect((await page.request.get("/api/v1/me")).status()).toBe(401);
  await signIn(page, { username, password: NEW_PASSWORD });
});

test("a form left open does nothing to an account that another tab has signed in", async ({
  player,
  newUser,
  browserErrors,
}) => {
  browserErrors.allow(/401.*api/);
  const { page } = player;
  const [ben, otherTab] = await Promise.all([newUser("Ben"), page.context().newPage()]);
  await page.goto("/profile");
  await press(page, "Change name or token");
  await field(page, "Display name").fill("Not Ben");
  await openSetting(otherTab, "Devices");
  await press(otherTab, "Sign out");
  await otherTab.waitForURL("/");
  await signIn(otherTab, ben);
  await press(page, "Save");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Another account has signed in");
  expect((await ben.api.get("/me")).user.name).toBe(ben.username);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(page.getByRole("heading", { name: ben.username })).toBeVisible();
});

test("API tokens are made and ended in the settings, and by a new password", async ({
  player: { page, ...user },
  baseURL,
  browserErrors,
}) => {
  browserErrors.allow(/ERR_FAILED/);
  await openSetting(page, "API tokens");
  await field(page, "Name for a new token").fill("My script");
  await pressAgainAfterLostReply(page, "Create token");
  const script = apiClient(String(baseURL), await page.getByRole("code").innerText());
  expect((await script.get("/me")).user.username).toBe(user.username);
  await press(page, "End My script");
  await expect(page.getByRole("button", { name: "End My script" })).toBeHidden();
  await expect(page.getByRole("code")).toBeHidden();
  expect((await script.send("GET", "/me")).status).toBe(401);

  await openSetting(page, "Password");
  await field(page, "Current password").fill(user.password);
  await field(page, "New password").fill(NEW_PASSWORD);
  await pressAgainAfterLostReply(page, "Change password");
  await expect(page.getByText("Password changed.")).toBeVisible();
  expect((await user.api.send("GET", "/me")).status).toBe(401);
});

test("an account is deleted in the middle of a game, and the game goes on", async ({
  player: ada,
  newPlayer,
  newUser,
  browserErrors,
}) => {
  browserErrors.allow(AFTER_SIGNING_OUT);
  const [ben, cy] = await Promise.all([newPlayer("Ben"), newUser("Cy")]);
  const game = await startGame([ada, ben, cy]);
  await ben.page.goto(`/games/${game.id}`);
  await expect(ben.page.getByRole("region", { name: "Turn" })).toContainText(ada.username);

  await openSetting(ada.page, "Delete account");
  await field(ada.page, "Password, to confirm").fill(ada.password);
  await press(ada.page, "Delete for good");
  await expect(ada.page.getByRole("heading", { name: "Your account is deleted" })).toBeVisible();

  await expect(ben.page.getByRole("list", { name: "Players" })).toContainText("Deleted player");
  await expect(ben.page.locator("body")).not.toContainText(ada.username, { useInnerText: true });
  await ben.page.getByRole("button", { name: "Roll", exact: true }).click();
  await expect.poll(async () => (await cy.api.get(`/games/${game.id}`)).game.lastSeq).toBe(1);
});

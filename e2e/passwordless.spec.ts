import { expect, type Page } from "@playwright/test";
import { PASSWORD, signUp } from "@/test/api";
import { audit } from "./support/audit";
import { AFTER_SIGNING_OUT, test, withSession } from "./support/fixtures";
import { loseNextReply } from "./support/network";
import { startProvider } from "./support/provider";

const button = (page: Page, name: string | RegExp) => page.getByRole("main").getByRole("button", { name });
const row = (page: Page, title: string) => page.locator("details", { has: page.getByText(title, { exact: true }) });

async function openRow(page: Page, title: string) {
  await row(page, title).locator("summary").click();
  return row(page, title);
}

/** Gives the page a fingerprint reader, with any passkeys that have synced to it. Returns the way to read its own. */
async function addReader(page: Page, synced = []) {
  const chromium = await page.context().newCDPSession(page);
  await chromium.send("WebAuthn.enable");
  const { authenticatorId } = await chromium.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  for (const credential of synced) await chromium.send("WebAuthn.addCredential", { authenticatorId, credential });
  return async () => (await chromium.send("WebAuthn.getCredentials", { authenticatorId })).credentials;
}

async function playAsGuest(page: Page, origin: string) {
  await page.goto(origin);
  await button(page, /computer/).click();
  await page.waitForURL(/\/games\//);
  return page.url();
}

test("a guest keeps their game with a passkey, which signs them in on a laptop and stands in for a password", async ({
  page: phone,
  newPage,
  baseURL,
  browserErrors,
}) => {
  // The lost reply held the cookie that replaces the guest's.
  browserErrors.allow(/ERR_FAILED|401.*api/);
  const origin = baseURL.replace("127.0.0.1", "localhost");
  const passkeysOnPhone = await addReader(phone);
  const phonesGame = await playAsGuest(phone, origin);
  await phone.goto(`${origin}/sign-up`);
  await phone.getByLabel("Your name").fill("Ada Byron");
  await audit(phone, "/sign-up with a passkey");
  await loseNextReply(phone, "attestationObject");
  await button(phone, "Create a passkey").click();
  await expect(phone.getByRole("main").getByRole("alert")).toContainText("didn't get through");
  await button(phone, "Create a passkey").click();
  await expect(phone.getByText(/Your username is @ada\.byron/)).toBeVisible();

  const laptop = await newPage();
  await addReader(laptop, await passkeysOnPhone());
  await laptop.goto(`${baseURL}/sign-in`);
  await expect(button(laptop, /^Sign in/), "at an IP address").toHaveText(["Sign in"]);
  const laptopsGame = await playAsGuest(laptop, origin);
  await laptop.goto(`${origin}/sign-in`);
  await button(laptop, "Sign in with a passkey").click();
  await laptop.waitForURL(`${origin}/`);
  for (const game of [phonesGame, laptopsGame])
    await expect(laptop.locator(`a[href="${new URL(game).pathname}"]`).first()).toBeVisible();

  await laptop.goto(`${origin}/settings`);
  const passkeys = await openRow(laptop, "Passkeys");
  const dialog = laptop.getByRole("dialog");
  await passkeys.getByRole("button", { name: /^Remove the passkey/ }).click();
  await dialog.getByRole("button", { name: "Remove" }).click();
  await expect(dialog.getByRole("alert")).toContainText("your only way to sign in");
  await dialog.getByRole("button", { name: "Go back" }).click();

  await (await openRow(laptop, "Password")).getByLabel("New password").fill(PASSWORD);
  await button(laptop, "Add a password").click();
  await expect(laptop.getByText("Password added.")).toBeVisible();
  await audit(laptop, "/settings with a passkey");
  await passkeys.getByRole("button", { name: /^Remove the passkey/ }).click();
  await dialog.getByRole("button", { name: "Remove" }).click();
  await expect(passkeys.getByRole("listitem")).toHaveCount(0);
  await passkeys.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(laptop, "Add a passkey").click();
  await expect(passkeys.getByRole("listitem")).toHaveCount(1);
});

test("the host's provider makes an account, confirms its deletion, and joins another only when asked", async ({
  newPage,
  newServer,
  afterwards,
  browserErrors,
}) => {
  // A page may still be asking for news as its account is deleted.
  browserErrors.allow(AFTER_SIGNING_OUT);
  const provider = await startProvider();
  afterwards(provider.stop);
  const { url, port } = await newServer(provider.env);
  // Another site than the provider's, as far as cookies go.
  const origin = `http://localhost:${port}`;
  provider.admit(origin);
  async function visitProvider(page: Page, name: RegExp, who: string) {
    await button(page, name).click();
    await page.getByLabel("Who").fill(who);
    await page.keyboard.press("Enter");
  }

  const [cy, ben] = [await newPage(), await newPage()];
  await cy.goto(`${origin}/settings`);
  await visitProvider(cy, /^Continue with/, "");
  await expect(cy.getByRole("main").getByRole("alert")).toContainText("didn't finish");
  await cy.getByRole("link", { name: "Go back" }).click();
  await visitProvider(cy, /^Continue with/, "Cy");
  await expect(cy.getByText("Signed in as @cy")).toBeVisible();
  await openRow(cy, "Delete account");
  await visitProvider(cy, /^First confirm with/, "Cy");
  await button(cy, "Delete for good").click();
  await cy.waitForURL(/goodbye/);

  const account = await signUp(url, "ben");
  await withSession(ben, account, origin);
  await ben.goto(`${origin}/settings`);
  await (await openRow(ben, "127.0.0.1")).getByLabel("Password", { exact: true }).fill(account.password);
  await visitProvider(ben, /^Connect/, "Cy");
  await expect(ben.getByText("Connected: you can sign in with it")).toBeVisible();
  await cy.goto(`${origin}/settings`);
  await button(cy, /^Continue with/).click();
  await expect(cy.getByText(`Signed in as @${account.username}`)).toBeVisible();

  provider.stop();
  await cy.context().clearCookies();
  await cy.goto(`${origin}/sign-in`);
  await button(cy, /^Continue with/).click();
  await expect(cy.getByRole("main").getByRole("alert")).toContainText("isn't answering");
});

import { expect } from "@playwright/test";
import { apiClient, PASSWORD, signUp } from "@/test/api";
import { startMailServer } from "@/test/mail-server";
import { runCommand } from "@/test/processes/server";
import { audit } from "./support/audit";
import { AFTER_SIGNING_OUT, signIn, test } from "./support/fixtures";
import { button } from "./support/lobby";

// What an HTTPS proxy in front of the server would add.
test.use({ extraHTTPHeaders: { "x-forwarded-proto": "https" } });

const settings = { SIGNUP: "invite", TRUST_PROXY: "1", RATE_LIMITS: "on", LOG_LEVEL: "debug" };
const pathIn = (text: string) => new URL(text.match(/http[^\s>]+/)[0]).pathname;

test("a private site mails its people, who get back in by mail or through its host", async ({
  newPage,
  newServer,
  newData,
  afterwards,
  browserErrors,
}) => {
  test.slow();
  browserErrors.allow(AFTER_SIGNING_OUT);
  const [mailbox, data] = [await startMailServer(), await newData()];
  afterwards(mailbox.close);
  const server = await newServer({ ...data, ...settings, SMTP_URL: mailbox.url });
  const page = await newPage({ baseURL: server.url });
  const secrets = [PASSWORD];
  async function mail(index: number) {
    await expect.poll(() => mailbox.received.length).toBeGreaterThan(index);
    return mailbox.received[index];
  }

  const ada = await test.step("only the host's link makes the first account", async () => {
    await page.goto("/");
    await expect(page.getByText("This site has no account yet.")).toBeVisible();
    const first = await signUp(server.url, "Ada", server.output().match(/become-owner\/(\S+)/)?.[1]);
    await page.goto("/sign-up");
    await expect(page.getByText("This site is by invitation.")).toBeVisible();
    await signIn(page, first);
    const cookie = (await page.context().cookies()).find(({ name }) => name.endsWith("snakes.session"));
    expect(cookie).toMatchObject({ name: "__Host-snakes.session", secure: true, httpOnly: true });
    secrets.push(first.token, cookie.value);
    return first;
  });

  await test.step("an address is mistyped, corrected and confirmed", async () => {
    await page.goto("/settings/notifications");
    mailbox.refuse.recipient = "550 5.1.1 No such user";
    await page.getByLabel("Email address").fill("Aad@example.org");
    await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
    await button(page, "Send me a link to confirm").click();
    await expect(page.getByText("Mail to aad@example.org was refused.")).toBeVisible();
    mailbox.refuse = {};
    await page.getByLabel("Email address").fill("Ada@example.org");
    await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
    await button(page, "Send the link again").click();
    await page.goto(pathIn((await mail(0)).text));
    await button(page, "Confirm").click();
    await expect(page.getByText("Your address is confirmed.")).toBeVisible();
    await page.reload();
    await expect(page.getByText("Your address is confirmed.")).toBeVisible();
  });

  await test.step("an invitation is mailed, and one click unsubscribes", async () => {
    await page.goto("about:blank");
    const { links } = await ada.api.get(`/games/${(await ada.api.post("/games")).game.id}/links`);
    const ben = await signUp(server.url, "Ben", links.invite);
    const { game } = await ben.api.post("/games", { invite: [ada.username] });
    const invitation = await mail(1);
    expect(pathIn(invitation.text)).toBe(`/games/${game.id}`);
    const oneClick = pathIn(invitation.headers.find(({ key }) => key === "list-unsubscribe").value);
    await page.goto(oneClick);
    await expect(button(page, "Stop emails about games")).toBeVisible();
    const body = new URLSearchParams("List-Unsubscribe=One-Click");
    expect((await fetch(server.url + oneClick, { method: "POST", body })).status).toBe(204);
    await page.close();
  });

  const phone = await newPage({ baseURL: server.url });

  await test.step("a mailed link sets a new password, once", async () => {
    await phone.goto("/recover");
    await phone.getByLabel("Username or email address").fill(ada.username);
    await button(phone, "Email me a link").click();
    const link = pathIn((await mail(2)).text);
    secrets.push(link);
    await phone.goto(link);
    await phone.getByLabel("New password").fill("a snake down to earth");
    await button(phone, "Set password").click();
    await expect(phone.getByRole("code")).toHaveText(/^(\w{4}-){5}\w{4}$/);
    await phone.getByRole("link", { name: "Continue" }).click();
    await expect(phone.getByRole("heading", { name: `Hello, ${ada.username}` })).toBeVisible();
    await phone.goto(link);
    await expect(phone.getByRole("heading", { name: "This link no longer works" })).toBeVisible();
  });

  await test.step("the address is removed", async () => {
    await phone.goto("/settings/notifications");
    await expect(phone.getByRole("switch", { name: "Send emails" })).not.toBeChecked();
    await button(phone, "Remove this address").click();
    await button(phone.getByRole("dialog"), "Remove").click();
    await expect(phone.getByLabel("Email address")).toBeEmpty();
    await phone.goto("about:blank");
  });

  await test.step("someone whose password the host has reset chooses their own", async () => {
    const reminder = phone.getByRole("link", { name: /one day only/ });
    const choosing = phone.getByRole("heading", { name: "Choose your own password" });
    async function signInAfterReset() {
      const [, given] = (await runCommand(["reset-password", ada.username], data)).output.match(/: (\S+)\n/);
      secrets.push(given);
      await phone.goto("/friends");
      await phone.getByLabel("Username").fill(ada.username);
      await phone.getByLabel("Password").fill(given);
      await phone.keyboard.press("Enter");
      await expect(choosing).toBeVisible();
      return given;
    }
    async function choose(given: string, password: string) {
      await phone.getByLabel("Current password").fill(given);
      await phone.getByLabel("New password").fill(password);
      await phone.keyboard.press("Enter");
      await expect(choosing).toBeHidden();
      await expect(reminder).toBeHidden();
      const asked = { username: ada.username, password };
      expect(await apiClient(server.url).post("/tokens", asked)).toHaveProperty("token");
    }

    let given = await signInAfterReset();
    await audit(phone, "/choose-password");
    await choose(given, "up the longest ladder");
    await expect(phone).toHaveURL(`${server.url}/friends`);
    await expect(phone.getByRole("heading", { name: "People", exact: true })).toBeVisible();

    // Put off, it is asked for again at home, and leads back there.
    given = await signInAfterReset();
    await phone.goto("/");
    await expect(reminder).toHaveAttribute("href", "/choose-password");
    await reminder.click();
    await expect(choosing).toBeVisible();
    await choose(given, "down the shortest snake");
    await expect(phone).toHaveURL(`${server.url}/`);
  });

  for (const secret of secrets) expect(server.output()).not.toContain(secret);
});

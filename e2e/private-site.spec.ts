import { expect } from "@playwright/test";
import { PASSWORD, signUp } from "@/test/api";
import { startMailServer } from "@/test/mail-server";
import { runCommand } from "@/test/processes/server";
import { signIn, test } from "./support/fixtures";

// What an HTTPS proxy in front of the server would add.
test.use({ extraHTTPHeaders: { "x-forwarded-proto": "https" } });

test("on a private site with mail, sign-up is closed, and people get back in by mail or through its host", async ({
  page,
  newPage,
  newServer,
  newData,
  afterwards,
}) => {
  const [mailbox, data] = [await startMailServer(), await newData()];
  afterwards(mailbox.close);
  const server = await newServer({
    ...data,
    SIGNUP: "invite",
    SMTP_URL: mailbox.url,
    TRUST_PROXY: "1",
    RATE_LIMITS: "on",
    LOG_LEVEL: "debug",
  });
  const { url } = server;
  async function linkInMail(index: number) {
    await expect.poll(() => mailbox.received.length).toBeGreaterThan(index);
    return new URL(String(mailbox.received[index].text?.match(/http\S+/))).pathname;
  }

  await page.goto(url);
  await expect(page.getByText("This site has no account yet.")).toBeVisible();
  const ada = await signUp(url, "Ada", server.output().match(/become-owner\/(\S+)/)?.[1]);
  await page.goto(`${url}/sign-up`);
  await expect(page.getByText("This site is by invitation.")).toBeVisible();
  await signIn(page, ada, url);
  const cookie = (await page.context().cookies()).find(({ name }) => name.endsWith("snakes.session"));
  expect(cookie).toMatchObject({ name: "__Host-snakes.session", secure: true, httpOnly: true });

  await page.goto(`${url}/settings/notifications`);
  await page.getByLabel("Email address").fill("ada@example.org");
  await page.getByLabel(/password/i).fill(PASSWORD);
  await page.keyboard.press("Enter");
  await page.goto(url + (await linkInMail(0)));
  await page.getByRole("button", { name: "Confirm" }).click();
  await expect(page.getByText("Your address is confirmed.")).toBeVisible();
  await page.goto("about:blank");

  const phone = await newPage();
  await phone.goto(`${url}/recover`);
  await phone.getByLabel("Username or email address").fill(ada.username);
  await phone.getByRole("button", { name: "Email me a link" }).click();
  const link = await linkInMail(1);
  await phone.goto(url + link);
  await phone.getByLabel("New password").fill("a snake down to earth");
  await phone.getByRole("button", { name: "Set password" }).click();
  await expect(phone.getByRole("code")).toHaveText(/^(\w{4}-){5}\w{4}$/);
  await phone.getByRole("link", { name: "Continue" }).click();
  await expect(phone.getByRole("heading", { name: `Hello, ${ada.username}` })).toBeVisible();
  await phone.goto(url + link);
  await expect(phone.getByRole("heading", { name: "This link no longer works" })).toBeVisible();

  const given = String((await runCommand(["reset-password", ada.username], data)).output.match(/(?:\w{4}-){3}\w{4}/));
  await phone.goto(`${url}/friends`);
  await phone.getByLabel("Username").fill(ada.username);
  await phone.getByLabel("Password").fill(given);
  await phone.keyboard.press("Enter");
  await phone.getByLabel("Current password").fill(given);
  await phone.getByLabel("New password").fill("up the longest ladder");
  await phone.keyboard.press("Enter");
  await expect(phone.getByRole("heading", { name: "People", exact: true })).toBeVisible();
  await phone.close();

  for (const secret of [PASSWORD, given, ada.token, cookie?.value, link]) expect(server.output()).not.toContain(secret);
});

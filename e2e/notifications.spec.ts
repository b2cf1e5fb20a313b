import { expect } from "@playwright/test";
import { signUp } from "@/test/api";
import { startMailServer } from "@/test/mail-server";
import { signIn, test } from "./support/fixtures";

test.use({ serviceWorkers: "allow" });

test("someone confirms an address, is mailed an invitation, and unsubscribes in one click", async ({
  newPage,
  newServer,
  afterwards,
}) => {
  const mailbox = await startMailServer();
  afterwards(mailbox.close);
  const { url } = await newServer({ SMTP_URL: mailbox.url });
  const [ada, ben, page] = await Promise.all([signUp(url, "Ada"), signUp(url, "Ben"), newPage()]);
  async function mail(index: number) {
    await expect.poll(() => mailbox.received.length).toBeGreaterThan(index);
    return mailbox.received[index];
  }
  const pathIn = (text: string) => new URL(text.match(/http[^\s>]+/)[0]).pathname;

  await signIn(page, ben, url);
  await page.goto(`${url}/settings/notifications`);
  mailbox.refuse.recipient = "550 5.1.1 No such user";
  await page.getByLabel("Email address").fill("Bne@example.org");
  await page.getByLabel("Password", { exact: true }).fill(ben.password);
  await page.getByRole("button", { name: "Send me a link to confirm" }).click();
  await expect(page.getByText("Mail to bne@example.org was refused.")).toBeVisible();
  mailbox.refuse = {};
  await page.getByLabel("Email address").fill("Ben@example.org");
  await page.getByLabel("Password", { exact: true }).fill(ben.password);
  await page.getByRole("button", { name: "Send the link again" }).click();
  await page.goto(url + pathIn((await mail(0)).text));
  await page.getByRole("button", { name: "Confirm" }).click();
  await expect(page.getByText("Your address is confirmed.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Your address is confirmed.")).toBeVisible();

  const { game } = await ada.api.post("/games", { invite: [ben.username] });
  const invitation = await mail(1);
  expect(pathIn(invitation.text)).toBe(`/games/${game.id}`);
  const oneClick = pathIn(invitation.headers.find(({ key }) => key === "list-unsubscribe").value);
  await page.goto(url + oneClick);
  await expect(page.getByRole("button", { name: "Stop emails about games" })).toBeVisible();
  const reply = await fetch(url + oneClick, {
    method: "POST",
    body: new URLSearchParams("List-Unsubscribe=One-Click"),
  });
  expect(reply.status).toBe(204);
  await page.goto(`${url}/settings/notifications`);
  await expect(page.getByRole("switch", { name: "Send emails" })).not.toBeChecked();
  await page.getByRole("button", { name: "Remove this address" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByLabel("Email address")).toBeEmpty();
});

test("quiet hours are checked and kept, and without SMTP nothing is said of email", async ({ player: { page } }) => {
  await page.goto("/settings/notifications");
  await expect(
    page.getByRole("button", { name: "Alert me on this device" }).or(page.getByText("blocked")),
  ).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/mail/i);
  await page.getByLabel("Time zone").selectOption("Europe/Lisbon");
  await page.getByRole("switch", { name: "Let me sleep" }).check();
  await page.getByLabel("Until").fill("11:00");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Quiet hours can last 12 hours at most.")).toBeVisible();
  await page.getByLabel("Until").fill("06:30");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Saved.")).toBeVisible();
  await page.getByLabel("From").fill("23:00");
  await expect(page.getByText("Saved.")).toBeHidden();

  // Back shows what is saved, even by another tab since this one last looked.
  await page.getByRole("banner").getByRole("link").first().click();
  await page.waitForURL("/");
  const otherTab = await page.context().newPage();
  await otherTab.goto("/settings/notifications");
  await expect(otherTab.getByLabel("Until")).toHaveValue("06:30");
  await otherTab.getByLabel("Time zone").selectOption("Asia/Kolkata");
  await otherTab.getByRole("button", { name: "Save" }).click();
  await expect(otherTab.getByText("Saved.")).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Time zone")).toHaveValue("Asia/Kolkata");
  await expect(page.getByLabel("Until")).toHaveValue("06:30");
});

test("an iPhone gets a hint in place of a button that couldn't work", async ({ newPlayer }) => {
  const { page } = await newPlayer("Ada", { userAgent: "Mozilla/5.0 (iPhone)" });
  await page.addInitScript(() => {
    Reflect.deleteProperty(window, "PushManager");
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
  });
  await page.goto("/settings/notifications");
  await expect(page.getByText("Add to Home Screen")).toBeVisible();
  await expect(page.getByRole("button", { name: "Alert me on this device" })).toHaveCount(0);
});

test("the service worker shows a push, rolls from its button, counts on the icon, and renews a subscription", async ({
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(["notifications"]);
  await page.goto("/sign-in");
  const devtools = await context.newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    devtools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    ),
  );
  await devtools.send("ServiceWorker.enable");
  await page.evaluate(() =>
    navigator.serviceWorker
      .register("/sw.js")
      .then(() => navigator.serviceWorker.ready)
      .then(() => null),
  );
  // A headless browser has no screen to show it on, so the call is caught instead.
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent("serviceworker"));
  await worker.evaluate(() => {
    self.registration.showNotification = async (title, options) =>
      Object.assign(self, { shown: { title, ...options } });
  });
  const data = JSON.stringify({ title: "Your turn", body: "Ada is waiting.", path: "/games/1" });
  const push = { origin: baseURL, registrationId: await registered };
  await devtools.send("ServiceWorker.deliverPushMessage", { ...push, data });
  await expect
    .poll(() => worker.evaluate(() => self.shown))
    .toMatchObject({ title: "Your turn", body: "Ada is waiting.", data: { path: "/games/1" } });

  const roll = { label: "Roll", token: "signed" };
  await worker.evaluate(() => {
    self.badges = [];
    self.navigator.setAppBadge = async (count) => self.badges.push(count);
  });
  const turn = JSON.stringify({ title: "Ben leads", path: "/games/2", waiting: 3, roll });
  await devtools.send("ServiceWorker.deliverPushMessage", { ...push, data: turn });
  await expect
    .poll(() => worker.evaluate(() => self.shown))
    .toMatchObject({ actions: [{ action: "roll", title: "Roll" }] });
  const pressed = await worker.evaluate(async () => {
    const sent = [];
    self.fetch = async (url, { body }) => {
      sent.push({ url, ...JSON.parse(body) });
      return Response.json({ open: false, waiting: 2 });
    };
    const notification = { data: self.shown.data, close() {} };
    await new Promise((waitUntil) =>
      self.dispatchEvent(Object.assign(new Event("notificationclick"), { action: "roll", notification, waitUntil })),
    );
    return { sent, badges: self.badges };
  });
  expect(pressed).toEqual({ sent: [{ url: "/api/v1/push/rolls", ...roll }], badges: [3, 2] });

  const renewal = await worker.evaluate(
    () =>
      new Promise((resolve) => {
        self.fetch = async (url, { body }) => resolve({ url, ...JSON.parse(body) });
        const change = { oldSubscription: { endpoint: "old" }, newSubscription: { endpoint: "new" }, waitUntil() {} };
        self.dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), change));
      }),
  );
  expect(renewal).toEqual({ url: "/api/v1/push/renewals", old: { endpoint: "old" }, next: { endpoint: "new" } });
});

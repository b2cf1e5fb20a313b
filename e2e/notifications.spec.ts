import { expect } from "@playwright/test";
import { test } from "./support/fixtures";

test.use({ serviceWorkers: "allow" });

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

import { expect, type Page } from "@playwright/test";
import { test } from "./support/fixtures";
import { button } from "./support/lobby";
import { holdScripts } from "./support/network";

async function openBare(page: Page, path: string) {
  const letScriptsIn = await holdScripts(page);
  await page.goto(path, { waitUntil: "commit" });
  return letScriptsIn;
}

/** Only the scripts can tell whether alerts work here, so this appears with them, and pushes the rest down. */
const aboutAlerts = (page: Page) => button(page, "Alert me on this device").or(page.getByText("blocked"));

test("a form that is filled in and sent before the scripts arrive makes the game that it showed, once", async ({
  player: { page, api },
  newUser,
}) => {
  const ben = await newUser("ben");
  const letScriptsIn = await openBare(page, "/new");
  await page.getByLabel("Invite by username").fill(ben.username);
  await page.getByRole("radio", { name: "Over a few days" }).check();
  await page.getByRole("switch", { name: "Little ones" }).click({ clickCount: 2 });
  await button(page, "One computer player more").click({ clickCount: 3 });
  await button(page, "Create game").click({ clickCount: 3 });
  letScriptsIn();

  await page.waitForURL(/\/lobby$/);
  const { games } = await api.get("/games");
  expect(games).toHaveLength(1);
  const { game } = await api.get(`/games/${games[0].id}`);
  expect(game).toMatchObject({
    invited: [{ userId: ben.id }],
    pace: "days",
    seats: [{ kind: "user" }, { kind: "bot" }],
    board: { size: 100 },
  });
});

test("a list and a switch that were changed before the scripts arrive are saved as they were left", async ({
  player: { page },
}) => {
  const letScriptsIn = await openBare(page, "/settings/notifications");
  await page.getByLabel("Time zone").selectOption("Europe/Lisbon");
  await page.getByRole("switch", { name: "Let me sleep" }).check();
  await button(page, "Save").click();
  await page.getByLabel("Time zone").selectOption("Asia/Kolkata");
  letScriptsIn();

  await expect(page.getByText("Saved.")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Time zone")).toHaveValue("Asia/Kolkata");
  await expect(page.getByRole("switch", { name: "Let me sleep" })).toBeChecked();
});

test("a press counts although the scripts move the button from under it", async ({ player: { page } }) => {
  await page.setViewportSize({ width: 1000, height: 1400 });
  const letScriptsIn = await openBare(page, "/settings/notifications");
  await button(page, "Save").hover();
  await page.mouse.down();
  letScriptsIn();
  await expect(aboutAlerts(page)).toBeVisible();
  await page.mouse.up();
  await expect(page.getByText("Saved.")).toBeVisible();
});

test("typing carries on where it was when the scripts arrive, and a file that was chosen is read", async ({
  player: { page },
}) => {
  const box = page.getByLabel("Or paste it here");
  const cards = page.getByRole("list", { name: "Cards" }).getByRole("listitem");
  let letScriptsIn = await openBare(page, "/decks/import");
  await box.pressSequentially("le,the cat");
  await box.evaluate((field: HTMLTextAreaElement) => field.setSelectionRange(2, 2));
  letScriptsIn();
  await expect(cards).toHaveText(["1lethe cat"]);
  await page.keyboard.type(" chat");
  await expect(box).toHaveValue("le chat,the cat");

  letScriptsIn = await openBare(page, "/decks/import");
  const buffer = Buffer.from("le chien,the dog");
  await page.getByLabel("Choose a file").setInputFiles({ name: "Words.csv", mimeType: "text/csv", buffer });
  letScriptsIn();
  await expect(cards).toHaveText(["1le chienthe dog"]);
});

test("a part whose code comes after the page's own waits for it, and holds nothing else up", async ({ page }) => {
  const letItIn = await holdScripts(page, (source) => source.includes("font-latin"));
  await page.goto("/sign-in", { waitUntil: "commit" });
  await page.getByLabel("Language").selectOption("fr");
  await button(page, "Show what I typed").click();
  await expect(page.getByLabel("Password", { exact: true })).toHaveAttribute("type", "text");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  letItIn();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
});

test("a page that Back loads anew shows what is saved, not what its fields last held", async ({ player: { page } }) => {
  const chatAlerts = (tab: Page) => tab.getByRole("switch", { name: "Tell me about new messages" });
  async function switchChatAlerts(tab: Page) {
    await tab.goto("/settings/notifications");
    await Promise.all([tab.waitForResponse((reply) => reply.request().method() === "POST"), chatAlerts(tab).click()]);
    await tab.goto("/api/health");
  }
  await switchChatAlerts(page);
  await switchChatAlerts(await page.context().newPage());

  await page.goBack();
  await expect(aboutAlerts(page)).toBeVisible();
  await expect(chatAlerts(page)).toBeChecked();
});

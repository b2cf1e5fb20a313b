import { expect, type Page } from "@playwright/test";
import { test } from "./support/fixtures";
import { loseNextReply } from "./support/network";
import { feed, openFromMenu, quickPhone, rollButton, victory } from "./support/play";

const shownCode = async (page: Page) => String(await page.locator("[data-code]").first().textContent());

/** Leaves the page where the code leads, with its scripts running. */
async function typeCode(page: Page, code: string) {
  await page.goto("/");
  await page.getByText("More ways to play").click();
  await page.getByLabel("Got a code?").fill(code.toLowerCase());
  await page.getByLabel("Got a code?").press("Enter");
  await page.waitForURL(/code\?|join/, { waitUntil: "networkidle" });
}

test("a teacher pastes names, and pupils play a lesson and are forgotten", async ({
  player,
  newPage,
  browserErrors,
}) => {
  // A forgotten tablet finds out by being refused.
  browserErrors.allow(/ERR_FAILED|status of 40[14]/);
  const { page: teacher } = player;
  const [ada, pair] = await Promise.all([newPage(quickPhone), newPage(quickPhone)]);
  const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

  await teacher.goto("/classes");
  await teacher.getByLabel("Name of the class").fill("4B");
  await teacher.getByLabel("Pupils' names").fill("1. Ada\n2. Ben\n3. Cy");
  await press(teacher, "Make the class");
  const code = await shownCode(teacher);

  await test.step("a tap whose reply is lost gets the name when it is repeated", async () => {
    await typeCode(ada, code);
    await loseNextReply(ada);
    await press(ada, "Ada");
    await expect(ada.getByRole("main").getByRole("alert")).toBeVisible();
    await press(ada, "Ada");
    await expect(ada.getByRole("heading", { name: "Hello, Ada!" })).toBeVisible();
    await expect(teacher.getByText("Here: 1 of 3")).toBeVisible();
  });

  await press(teacher, "Start a lesson");
  await rollButton(ada).click();
  const table = teacher.getByRole("listitem").filter({ hasText: "Table 1" });
  await expect(table.getByRole("listitem")).toHaveText([/Ada[1-9]/]);

  await test.step("two latecomers on one tablet go straight to the table", async () => {
    await typeCode(pair, code);
    await pair.getByRole("switch", { name: "Two of us" }).check();
    await press(pair, "Ben");
    await press(pair, "Cy");
    await expect(pair).toHaveURL(ada.url());
    await expect(table.getByRole("listitem")).toHaveText([/Ada/, /Ben0/, /Cy0/]);
  });

  await test.step("a pupil gives the name back at the table, and taps it again for the same seat", async () => {
    await ada.locator("header summary").click();
    await expect(ada.getByRole("button", { name: "Resign" })).toHaveCount(0);
    await press(ada, "That's not me");
    await ada.waitForURL(/code\?/, { waitUntil: "networkidle" });
    await expect(table.getByRole("img", { name: "Away" })).toBeVisible();
    await expect(pair.getByText("No device").first()).toBeAttached();
    await press(ada, "Ada");
    await expect(ada).toHaveURL(pair.url());
  });

  await press(teacher, "Pause");
  await expect(ada.getByText(/paused/i).first()).toBeVisible();
  await press(teacher, "Resume");

  await test.step("a finished table plays again, and every tablet follows", async () => {
    const first = ada.url();
    await player.api.post(`${new URL(first).pathname}/finish`);
    await press(ada, "Play again");
    await expect(pair).not.toHaveURL(first);
    await expect(ada).toHaveURL(pair.url());
    await expect(table.getByRole("listitem")).toHaveText([/Ben0/, /Cy0/, /Ada0/]);
  });

  await press(teacher, "Finish");
  await teacher.getByRole("dialog").getByRole("button", { name: "Finish" }).click();
  await expect(teacher.getByText("The lesson is over")).toBeVisible();
  await press(ada, "Hand the device back");
  await expect(ada).toHaveURL("/code");

  await teacher.getByRole("link", { name: "Back to the class" }).click();
  await expect(teacher.getByText("Here: 2 of 3")).toBeVisible();
  await teacher.locator("main summary", { hasText: "More" }).click();
  await press(teacher, "Delete the class");
  await teacher.getByRole("dialog").getByRole("button", { name: "Delete the class" }).click();
  await expect(teacher).toHaveURL("/classes");
  await expect(pair).toHaveURL("/code");
});

test("a latecomer types a game's code, and the host finishes it early", async ({ player, newPage }) => {
  const { page: host, api } = player;
  const { game } = await api.post("/games", { rules: { order: "rounds" }, localPlayers: ["Kit"] });
  await host.goto(`/games/${game.id}/lobby`);
  const code = await shownCode(host);
  await host.getByRole("button", { name: "End time" }).click();
  await host.getByRole("button", { name: "20 minutes" }).click();
  await expect(host.getByRole("dialog").getByRole("status")).toContainText("Ends:");
  await host.getByRole("switch", { name: "Let latecomers join" }).check();
  await expect.poll(async () => (await api.get(`/games/${game.id}`)).game.latecomers).toBe(true);
  await api.post(`/games/${game.id}/start`);
  await expect(host.getByRole("timer").filter({ hasText: /19:\d\d/ })).toBeVisible();

  const late = await newPage(quickPhone);
  await typeCode(late, code);
  await late.getByLabel("Your name").fill("Lou");
  await late.getByRole("button", { name: "Join" }).click();
  await rollButton(late).click();
  await expect(feed(host)).toContainText("Lou joined the game.");

  const controls = await openFromMenu(host, "Host controls");
  await controls.getByRole("button", { name: "Finish now" }).click();
  await host.getByRole("dialog", { name: "Finish now" }).getByRole("button", { name: "Finish now" }).click();
  await expect(victory(host)).toContainText("Lou wins!");
  await expect(victory(late)).toContainText("Furthest along");
});

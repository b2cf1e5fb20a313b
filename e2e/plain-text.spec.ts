import { expect, type Page } from "@playwright/test";
import { playOn, startGame } from "@/test/api";
import { test } from "./support/fixtures";

const NAME = `=<u id=x>"a'</u>&lt;שלום`;
const CHAT = `=SUM(A1) </script><img id=x src=x onerror="alert('x')"> '; drop table users; -- مرحبا`;

async function expectPlain(page: Page, path: string, ...texts: string[]) {
  await page.goto(path);
  for (const text of texts) await expect(page.getByText(text).filter({ visible: true }).first(), path).toBeVisible();
  await expect(page.locator("#x"), path).toHaveCount(0);
}

test("a name and a message full of markup stay text in pages and downloads", async ({ player: ada, newPlayer }) => {
  const ben = await newPlayer("Ben");
  await ada.page.goto("/profile");
  await ada.page.getByRole("button", { name: "Change name or token" }).click();
  // The override would turn the rest of every sentence around, so it is dropped.
  await ada.page.getByLabel("Display name").fill(`${NAME}\u202e`);
  await ada.page.getByRole("button", { name: "Save" }).click();
  await expect(ada.page.getByRole("heading", { level: 1 }).locator("bdi")).toHaveText(NAME);

  const { game: lobby } = await ada.api.post("/games", { invite: [ben.username] });
  await expectPlain(ben.page, "/", NAME);
  await expectPlain(ben.page, `/games/${lobby.id}/lobby`, NAME);

  const { id } = await startGame([ada, ben]);
  await playOn([ada, ben], id, 2);
  await ada.page.goto(`/games/${id}`);
  await ada.page.getByRole("button", { name: "Say something" }).click();
  await ada.page.getByRole("textbox", { name: "Message" }).fill(CHAT);
  await ada.page.keyboard.press("Enter");
  await expect
    .poll(async () => (await ben.api.get(`/games/${id}/messages`)).messages)
    .toMatchObject([{ name: NAME, text: CHAT }]);
  await expectPlain(ben.page, `/games/${id}`, NAME, CHAT);

  await ben.api.post(`/games/${id}/resign`);
  await expectPlain(ben.page, `/games/${id}/replay`, NAME);
  for (const path of ["/profile", "/replays", "/friends"]) {
    const html = await (await ben.page.request.get(path)).text();
    expect(html, path).toContain("=&lt;u id=x&gt;");
    expect(html, path).not.toContain("<u id=x");
  }

  const [game, account] = await Promise.all(
    [`games/${id}/export`, "me/export"].map((path) => ada.page.request.get(`/api/v1/${path}`)),
  );
  for (const download of [game, account]) {
    expect(download.headers()).toMatchObject({
      "content-type": "application/json; charset=utf-8",
      "content-disposition": expect.stringMatching(/^attachment; filename="[\w.-]+"$/),
      "x-content-type-options": "nosniff",
    });
  }
  expect((await game.json()).seats[0].name).toBe(NAME);
  expect(await account.json()).toMatchObject({ account: { name: NAME }, messages: [{ text: CHAT }] });
});

test("markup that did get into a page could run no script", async ({ page, browserErrors }) => {
  browserErrors.allow(/Content Security Policy/);
  await page.route("/sign-in", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace("</body>", "<script>window.ran = true</script></body>");
    await route.fulfill({ response, body });
  });
  await page.goto("/sign-in");
  expect(await page.evaluate(() => "ran" in window)).toBe(false);
  await page.getByRole("button", { name: "Show what I typed" }).click();
  await expect(page.getByLabel("Password", { exact: true })).toHaveAttribute("type", "text");
});

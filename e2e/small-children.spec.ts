import { expect, type Page } from "@playwright/test";
import { playOn } from "@/test/api";
import { test } from "./support/fixtures";
import { button, createGame, openLive } from "./support/lobby";
import { headline, openFromMenu, quickPhone, rollButton, turnPanel } from "./support/play";

test.use(quickPhone);

/** A browser with one English voice, which writes down what it says. */
function fakeVoice() {
  const said: string[] = [];
  const voices = sessionStorage.voiceless ? [] : [{ lang: "en-GB", localService: true }];
  const synthesis = { getVoices: () => voices, speak: ({ text }) => said.push(text), cancel() {} };
  Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), synthesis) });
  Object.assign(window, {
    said,
    SpeechSynthesisUtterance: function (text: string) {
      this.text = text;
    },
  });
}

async function tap(page: Page, square: number) {
  const box = await page.locator(".board-numbers").getByText(String(square), { exact: true }).boundingBox();
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
}

test("little ones hear the game, count their own move, and all get home", async ({ player }) => {
  const { page } = player;
  await page.addInitScript(fakeVoice);
  const said = () => page.evaluate(() => window.said);
  await openLive(page, "/new");
  await page.getByRole("switch", { name: "Little ones" }).check();
  await button(page, "Add someone on this device").click();
  await page.getByLabel("Name 1").fill("Mia");
  const id = await createGame(page);
  await button(page, "Start the game").click();
  await expect.poll(said).toEqual([`${player.username}'s turn`]);
  const { game } = await player.api.get(`/games/${id}`);
  expect(game).toMatchObject({ board: { size: 42 }, rules: { finish: "overshoot", ending: "everyone" } });
  expect(game.seats.map(({ token }) => token.shape)).toEqual(["cat", "rabbit"]);

  await rollButton(page).click();
  await expect(headline(page)).toHaveText(/^Count/);
  const [move] = (await player.api.get(`/games/${id}/moves`)).moves;
  const squares = Array.from({ length: move.dice[0] }, (_, step) => step + 1);
  const token = page.locator('[data-seat="0"]');
  await tap(page, 20);
  await expect(turnPanel(page)).toContainText("Nearly! Tap square 1.");
  for (const square of squares) {
    await expect(token).toHaveAttribute("data-square", String(square - 1));
    await tap(page, square);
  }
  await expect(headline(page)).toHaveText("Mia's turn");
  await expect(token).toHaveAttribute("data-square", String(move.to));
  const told = expect.stringContaining(`rolled ${move.dice[0]}`);
  expect((await said()).slice(1)).toEqual(["Nearly! Tap square 1.", ...squares.map(String), told, "Mia's turn"]);

  await page.evaluate(() => sessionStorage.setItem("voiceless", "yes"));
  await page.reload();
  await expect(page.getByRole("status").filter({ hasText: "no voice for this language" })).toBeVisible();
  await (await openFromMenu(page, "For small children")).getByRole("switch", { name: "Count it" }).uncheck();
  await page.keyboard.press("Escape");
  await playOn([player, player], id);
  const cheer = page.getByRole("dialog", { name: "Everyone is home!" });
  await expect(cheer.getByRole("list", { name: "Results" }).getByText("Square 42")).toHaveCount(2);
  await expect(cheer).not.toContainText(/\b(1st|2nd|wins)\b/);
});

import { expect, type Page } from "@playwright/test";
import { playOn } from "@/test/api";
import { test } from "./support/fixtures";
import { button, createGame, openLive } from "./support/lobby";
import { headline, openFromMenu, quickPhone, rollButton, turnPanel } from "./support/play";

test.use(quickPhone);

/** As on an iPhone, jokes head the list, and nothing is heard until speech has been started inside a tap. */
function fakeVoice() {
  const said: string[] = [];
  const listed = ["speech.synthesis.voice.Albert", "eloquence.en-US.Eddy", "voice.compact.en-US.Samantha"];
  const voiceOf = (id) => ({ voiceURI: `com.apple.${id}`, lang: "en-US", localService: true, default: true });
  let woken = false;
  function speak({ text, voice }) {
    woken ||= window.event?.isTrusted && window.event.type === "click";
    window.ignored = !woken;
    if (woken && text) said.push(voice.voiceURI.endsWith("Samantha") ? text : `${voice.voiceURI}: ${text}`);
  }
  const synthesis = { getVoices: () => (sessionStorage.voiceless ? [] : listed.map(voiceOf)), speak, cancel() {} };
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
  await expect(headline(page)).toHaveText(`${player.username}'s turn`);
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
  expect(await said()).toEqual(["Nearly! Tap square 1.", ...squares.map(String), told, "Mia's turn"]);

  // Without counting, no tap has words of its own to wake the voice with.
  await (await openFromMenu(page, "For small children")).getByRole("switch", { name: "Count it" }).uncheck();
  await openLive(page, `/games/${id}`);
  await page.waitForFunction(() => window.ignored);
  await rollButton(page).click();
  await expect.poll(said).toEqual([expect.stringContaining("Mia rolled"), `${player.username}'s turn`]);

  await page.evaluate(() => sessionStorage.setItem("voiceless", "yes"));
  await page.setViewportSize({ width: 320, height: 568 });
  await page.reload();
  const notice = await page.getByRole("status").filter({ hasText: "no voice for this language" }).boundingBox();
  const board = await page.locator(".game-board").boundingBox();
  expect(notice.y).toBeGreaterThanOrEqual(board.y + board.height);
  await playOn([player, player], id);
  const cheer = page.getByRole("dialog", { name: "Everyone is home!" });
  await expect(cheer.getByRole("list", { name: "Results" }).getByText("Square 42")).toHaveCount(2);
  await expect(cheer).not.toContainText(/\b(1st|2nd|wins)\b/);
});

import { expect, type Page } from "@playwright/test";
import { LANGUAGE_COOKIE, languageCodes } from "@/lib/i18n/languages";
import { playOn, startGame } from "@/test/api";
import { test } from "./support/fixtures";
import { openGame, quickPhone, rollButton, shortGame, victory } from "./support/play";
import { unreadableText } from "./support/unreadable-text";

test.use(quickPhone);

const phones = [
  { width: 390, height: 844 },
  { width: 320, height: 568 },
];

/** As long as a name may be, with and without a place to break, and ending in a number. */
const names = ["Maximiliane Wolkenstein", "عبد الرحمن بن عبد العزيز", "Wolfeschlegelsteinhausen", "Sam 2", "Sam 3"];

test("no text is cut off or overprinted on a phone, in any language, with long names", async ({
  newPlayer,
  baseURL,
}) => {
  test.slow();
  const host = await newPlayer("Bartholomew_", quickPhone);
  const { page } = host;
  async function played(seats: number, options: object, rolls?: number) {
    const { id } = await startGame([host], { localPlayers: names.slice(0, seats - 1), ...options });
    await playOn(Array(seats).fill(host), id, rolls);
    return `/games/${id}`;
  }
  // Every first roll climbs a ladder, which makes a long sentence and a square of three digits.
  const board = { size: 120, jumps: [1, 2, 3, 4, 5, 6].map((from) => ({ from, to: 100 + from })) };
  const won = await played(4, { ...shortGame, rules: { finish: "overshoot", ending: "places" } });
  const { circle } = await host.api.post("/circles", { name: "Sundays", gameId: won.split("/").at(-1) });
  const screens = [
    [await played(4, { board }, 3), ".game-controls button:focus"],
    [await played(6, { board, rules: { order: "rounds", turnsPerRound: 3 } }, 4), ".game-controls button:focus"],
    [won, ".victory[open]"],
    [`/circles/${circle.id}`, ".podium"],
    ["/", "h1"],
  ];

  const faults: string[] = [];
  async function look(where: string) {
    for (const phone of phones) {
      await page.setViewportSize(phone);
      await page.evaluate(() => document.fonts.ready);
      faults.push(...(await page.evaluate(unreadableText)).map((fault) => `${where} at ${phone.width}: ${fault}`));
    }
  }
  for (const language of languageCodes) {
    await page.context().addCookies([{ name: LANGUAGE_COOKIE, value: language, url: baseURL }]);
    for (const [index, [path, ready]] of screens.entries()) {
      await page.goto(path);
      await page.locator(ready).waitFor();
      await look(`${language}, screen ${index + 1}`);
      if (path !== won) continue;
      await page.keyboard.press("Escape");
      await look(`${language}, behind the result`);
    }
  }
  expect(faults).toEqual([]);
});

test("the check for unreadable text finds each kind", async ({ page }) => {
  await page.setContent(`
    <p class="short" style="width: 2em; overflow: hidden">Resigned</p>
    <p style="margin-left: 380px">Edge</p>
    <p>Over<span style="margin-left: -2em">Under</span></p>
    <p dir="rtl">6 <b>3</b></p>
    <p>1, 2 or 3 <bdi style="display: inline-block; width: 2em; overflow: hidden">Maximiliane</bdi></p>`);
  expect(await page.evaluate(unreadableText)).toEqual([
    '"Resigned" is cut off by .short',
    '"Edge" is off the screen',
    '"Over" is printed over "Under"',
    "6 and 3 read as one number",
  ]);
});

/** The buttons and links of the result that overlap a box. */
function controlsOver(page: Page, box: { x: number; y: number; width: number; height: number }) {
  return victory(page)
    .locator("a, button")
    .evaluateAll(
      (controls, { x, y, width, height }) =>
        controls.flatMap((control) => {
          const { left, right, top, bottom } = control.getBoundingClientRect();
          return left < x + width && right > x && top < y + height && bottom > y ? control.outerHTML : [];
        }),
      box,
    );
}

test("the result puts no button where Roll was, and shows when its list goes on", async ({ player }) => {
  const { page } = player;
  const { id } = await startGame([player], { ...shortGame, localPlayers: names });
  await openGame(page, id);
  const places = [];
  for (const size of [{ width: 1440, height: 900 }, { width: 844, height: 390 }, ...phones]) {
    await page.setViewportSize(size);
    places.push({ size, roll: await rollButton(page).boundingBox() });
  }
  await playOn(Array(6).fill(player), id);
  await victory(page).getByRole("button", { name: "Rematch" }).first().waitFor();
  for (const { size, roll } of places) {
    await page.setViewportSize(size);
    expect(await controlsOver(page, roll), `at ${size.width} px`).toEqual([]);
  }
  await expect(page.locator(".results-more")).toBeVisible();
  await page.getByRole("list", { name: "Results" }).press("End");
  await expect(page.locator(".results-more")).toBeHidden();
});

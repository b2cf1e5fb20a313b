import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { findChromium } from "@/scripts/browser.mjs";
import { playOn, startGame } from "@/test/api";
import { createDatabase } from "@/test/processes/postgres";
import { startServer } from "@/test/processes/server";
import { newPlayer } from "./browser";
import { BOARD } from "./race";
import type { Section } from "./section";

const ROLLS = 20;
/** As long as a roll takes to show, and a moment to press. */
const BETWEEN_ROLLS_MS = 3000;

/** Every request of a real page in Chromium, from when it has loaded, while every roll is made elsewhere. */
export const measureRequests: Section = async (postgresUrl) => {
  const server = await startServer({ DATABASE_URL: (await createDatabase(postgresUrl)).url });
  const [ada, ben] = await Promise.all([newPlayer(server.url), newPlayer(server.url)]);
  const { id: gameId } = await startGame([ada, ben], { board: BOARD });
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ extraHTTPHeaders: { cookie: ben.cookie } });
  await page.goto(`${server.url}/games/${gameId}`);
  await sleep(BETWEEN_ROLLS_MS);

  let requests = 0;
  page.on("request", () => requests++);
  for (let n = 0; n < ROLLS; n++) {
    await playOn([ada, ben], gameId, 1);
    await sleep(BETWEEN_ROLLS_MS);
  }
  const [{ position }] = (await ada.api.get(`/games/${gameId}`)).game.seats;
  await page.locator(`[data-seat="0"][data-square="${position}"]`).waitFor();
  await browser.close();
  await server.stop();
  return { requestsPerRoll: requests / ROLLS };
};

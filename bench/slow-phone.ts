import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, type Page } from "@playwright/test";
import type { Game, Move } from "@/lib/contracts/game";
import { DAY } from "@/lib/contracts/limits";
import { findChromium } from "@/scripts/browser.mjs";
import { playOn, startGame } from "@/test/api";
import { createDatabase } from "@/test/processes/postgres";
import { startServer } from "@/test/processes/server";
import { newPlayer, type Player } from "./browser";
import type { Section } from "./section";
import { interleaved, median } from "./statistics";

const ROUNDS = 5;
const MISSED_MOVES = 6;
const BETWEEN_TAPS_MS = 150;
const MOST_TAPS = 200;

const SCREEN = { width: 390, height: 844 };
/** The middle of Roll on that screen. */
const THUMB = { x: 230, y: 790 };
/** In bytes a second: 1.6 Mbit/s down and 750 kbit/s up. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const CPU_SLOWDOWN = 4;

/** Both from the start of the navigation. */
type Load = { paintMs: number; storedMs: number };

/** With an empty cache. */
async function newPhone(browser: Browser, { origin, cookie }: Player): Promise<Page> {
  const page = await browser.newPage({ viewport: SCREEN, isMobile: true, hasTouch: true, serviceWorkers: "block" });
  const pairs = cookie.split("; ").map((pair) => pair.split("="));
  await page.context().addCookies(pairs.map(([name = "", value = ""]) => ({ name, value, url: origin })));
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", NETWORK);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return page;
}

function firstPaint(): Promise<number> {
  return new Promise((resolve) => {
    new PerformanceObserver((entries) => {
      const [paint] = entries.getEntriesByName("first-contentful-paint");
      if (paint) resolve(paint.startTime);
    }).observe({ type: "paint", buffered: true });
  });
}

async function openAndRoll(browser: Browser, ada: Player, ben: Player): Promise<Load> {
  const { id }: Game = await startGame([ada, ben], { turnLimit: DAY });
  let game: Game = await playOn([ada, ben], id, MISSED_MOVES);
  while (!game.toMove.includes(0)) game = await playOn([ada, ben], id, 1);

  const page = await newPhone(browser, ada);
  await page.goto(`${ada.origin}/games/${id}`, { waitUntil: "commit" });
  const paintMs = await page.evaluate(firstPaint);
  for (let taps = 0; taps < MOST_TAPS; taps++) {
    await page.touchscreen.tap(THUMB.x, THUMB.y);
    await sleep(BETWEEN_TAPS_MS);
    const [roll]: Move[] = (await ada.api.get(`/games/${id}/moves?after=${game.lastSeq}`)).moves;
    if (!roll) continue;
    // The move's own time is from just before its commit, so this is the first moment at which it was seen to be stored.
    const storedMs = Date.now() - (await page.evaluate(() => performance.timeOrigin));
    await page.context().close();
    return { paintMs, storedMs };
  }
  throw new Error("The roll was never stored");
}

/** From an alert to a stored roll, on a slow phone whose owner taps Roll from the moment it shows. */
export const measureSlowPhone: Section = async (postgresUrl) => {
  const server = await startServer({ DATABASE_URL: (await createDatabase(postgresUrl)).url });
  const [ada, ben] = await Promise.all([newPlayer(server.url), newPlayer(server.url)]);
  const browser = await chromium.launch({ executablePath: findChromium() });
  const { loads } = await interleaved(ROUNDS, { loads: () => openAndRoll(browser, ada, ben) });
  await browser.close();
  await server.stop();
  return {
    slowPhone: {
      paintMs: median(loads.map(({ paintMs }) => paintMs)),
      storedMs: median(loads.map(({ storedMs }) => storedMs)),
    },
    slowPhoneRatio: median(loads.map(({ paintMs, storedMs }) => storedMs / paintMs)),
  };
};

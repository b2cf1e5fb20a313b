import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, type CDPSession, chromium, type Page } from "@playwright/test";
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
const POLL_MS = 50;
const MOST_POLLS = 600;

const SCREEN = { width: 390, height: 844 };
/** The middle of Roll on that screen. */
const THUMB = { x: 230, y: 790 };
/** In bytes a second: 1.6 Mbit/s down and 750 kbit/s up. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const CPU_SLOWDOWN = 4;

/** Both from the start of the navigation. */
type Load = { paintMs: number; storedMs: number };

/** With an empty cache. */
async function newPhone(browser: Browser, { origin, cookie }: Player): Promise<{ page: Page; devTools: CDPSession }> {
  const page = await browser.newPage({ viewport: SCREEN, isMobile: true, hasTouch: true, serviceWorkers: "block" });
  const pairs = cookie.split("; ").map((pair) => pair.split("="));
  await page.context().addCookies(pairs.map(([name = "", value = ""]) => ({ name, value, url: origin })));
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Page.enable");
  await devTools.send("Page.setLifecycleEventsEnabled", { enabled: true });
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", NETWORK);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return { page, devTools };
}

/** Taps from the first paint, until the function that it gives is called. Like a thumb, it doesn't wait for the page. */
function tapOncePainted(devTools: CDPSession): () => void {
  let timer: NodeJS.Timeout | undefined;
  function tap(): void {
    // The page may close under the last tap.
    devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [THUMB] }).catch(() => null);
    devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }).catch(() => null);
    timer = setTimeout(tap, BETWEEN_TAPS_MS);
  }
  devTools.on("Page.lifecycleEvent", ({ name }) => name === "firstContentfulPaint" && !timer && tap());
  return () => clearTimeout(timer);
}

/** When the API first showed a move after these. The move's own time is from before its commit. */
async function nextMoveSeen({ api }: Player, { id, lastSeq }: Game): Promise<number> {
  for (let polls = 0; polls < MOST_POLLS; polls++) {
    const { moves }: { moves: Move[] } = await api.get(`/games/${id}/moves?after=${lastSeq}`);
    if (moves.length > 0) return Date.now();
    await sleep(POLL_MS);
  }
  throw new Error("The roll was never stored");
}

async function openAndRoll(browser: Browser, ada: Player, ben: Player): Promise<Load> {
  const { id }: Game = await startGame([ada, ben], { turnLimit: DAY });
  const game: Game = await playOn([ada, ben], id, MISSED_MOVES);
  const { page, devTools } = await newPhone(browser, ada);
  const stopTapping = tapOncePainted(devTools);
  await page.goto(`${ada.origin}/games/${id}`, { waitUntil: "commit" });
  const storedAt = await nextMoveSeen(ben, game).finally(stopTapping);
  const { start, paintMs } = await page.evaluate(() => ({
    start: performance.timeOrigin,
    paintMs: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? Number.NaN,
  }));
  await page.context().close();
  return { paintMs, storedMs: storedAt - start };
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

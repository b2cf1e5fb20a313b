import { defineConfig } from "@playwright/test";
import { HOME_NETWORK_HOST } from "./e2e/support/network";
import { findChromium } from "./scripts/browser.mjs";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/global-setup.ts",
  fullyParallel: true,
  // One more than two cores, as a test often waits for a bot or a poll.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  // Generous, because no test may depend on the machine's speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    // Each test is a first visit, and would fill a cache. Those about the worker allow it.
    serviceWorkers: "block",
    // Drawing animations without a graphics card is slow. The specs about the game screen and replays turn them on.
    reducedMotion: "reduce",
    // Playwright draws every page that closes, in case its test fails later.
    screenshot: process.env.CI ? "off" : "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: ["--disable-quic", "--no-proxy-server", `--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1`],
    },
  },
});

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { isRoot, succeeds } from "./run.mjs";

// The headless shell first: without a browser window's own pages to load, it runs the journeys far sooner.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const PACKAGE_MANAGERS = [
  [
    ["apt-get", "update", "-qq"],
    ["apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium"],
  ],
  [["dnf", "install", "-y", "chromium"]],
  [["apk", "add", "chromium"]],
];

/**
 * @param {string[]} names
 * @returns {string | undefined}
 */
function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** @returns {string | undefined} */
export function findFirefox() {
  return process.env.FIREFOX_PATH || findOnPath(["firefox-esr"]);
}

/**
 * The system's Chromium. Without one, Playwright uses its own download.
 * @returns {string | undefined}
 */
export function findChromium() {
  return process.env.CHROMIUM_PATH || findOnPath(NAMES);
}

/**
 * Root tries the system's packages first, because they bring the libraries that a downloaded browser would lack.
 * @returns {Promise<void>}
 */
export async function installBrowser() {
  const { chromium } = await import("@playwright/test");
  if (findChromium() || existsSync(chromium.executablePath())) return;
  console.log("Installing a browser for the tests...");
  for (const commands of isRoot ? PACKAGE_MANAGERS : []) {
    for (const command of commands) await succeeds(command, { DEBIAN_FRONTEND: "noninteractive" });
    if (findChromium()) return;
  }
  if (await succeeds([process.execPath, "node_modules/playwright/cli.js", "install", "chromium"])) return;
  console.error("No browser could be installed. Install Chromium, or set CHROMIUM_PATH to one.");
  process.exit(1);
}

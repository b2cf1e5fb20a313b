// Lists what the service worker keeps: the built files that its two pages load, at once or on demand.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.mjs";

const PAGES = ["(board)/play", "offline"];

/**
 * @param {string} path
 * @returns {string}
 */
function built(path) {
  return readFileSync(join(root, ".next", path), "utf8");
}

/** @returns {void} */
export function listOfflineFiles() {
  const chunks = readdirSync(join(root, ".next/static/chunks"));
  /** @param {string} text */
  const namedIn = (text) => chunks.filter((name) => text.includes(name));
  const { rootMainFiles } = JSON.parse(built("build-manifest.json"));
  const manifests = PAGES.map((page) => built(`server/app/${page}/page_client-reference-manifest.js`));
  const needed = new Set(namedIn([...rootMainFiles, ...manifests].join()));
  // A set's loop also visits what is added on the way.
  for (const name of needed) for (const next of namedIn(built(`static/chunks/${name}`))) needed.add(next);
  const id = built("BUILD_ID");
  const files = [
    ...[...needed].map((name) => ({ url: `/_next/static/chunks/${name}`, revision: null })),
    ...["/icon.svg", "/icons/your-turn.svg"].map((url) => ({ url, revision: id })),
  ];
  writeFileSync(join(root, ".next/offline.json"), JSON.stringify({ id, files }));
}

// The steps from a fresh clone to something that runs. Each is skipped while its inputs are unchanged.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withCheckoutLock } from "./checkout-lock.mjs";
import { listOfflineFiles } from "./offline-files.mjs";
import { makeBuildPortable } from "./portable-build.mjs";
import { npm, root, run } from "./run.mjs";

const CONFIGS = [
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "tailwind.config.ts",
  "messages",
  "scripts/messages.mjs",
];
const SERVER_SOURCES = [...CONFIGS, "cli", "db", "lib", "scripts/bundle.mjs"];
const SITE_CONFIGS = [
  "instrumentation-client.ts",
  "next.config.mjs",
  "postcss.config.mjs",
  "scripts/portable-build.mjs",
  "scripts/offline-files.mjs",
];
const SITE_SOURCES = [...CONFIGS, ...SITE_CONFIGS, "app", "components", "db", "lib", "public"];

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  const found = statSync(join(root, path), { throwIfNoEntry: false });
  if (!found || /\.test\.tsx?$/.test(path)) return [];
  if (!found.isDirectory()) return [path];
  return readdirSync(join(root, path)).flatMap((name) => filesUnder(`${path}/${name}`));
}

/**
 * Contents rather than times, which a checkout or a copy changes.
 * @param {string[]} inputs
 * @returns {string}
 */
function fingerprint(inputs) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesUnder).sort()) hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest("hex");
}

/**
 * @param {string} output The folder that the work fills. It keeps the fingerprint of what it was made from.
 * @param {string[]} inputs
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
async function whenChanged(output, inputs, work) {
  const stamp = join(root, output, ".made-from");
  const wanted = fingerprint(inputs);
  const isCurrent = () => existsSync(stamp) && readFileSync(stamp, "utf8") === wanted;
  if (isCurrent()) return;
  await withCheckoutLock(async () => {
    if (isCurrent()) return;
    rmSync(stamp, { force: true });
    await work();
    writeFileSync(stamp, wanted);
  });
}

/** @returns {Promise<void>} */
export function install() {
  return whenChanged("node_modules", ["package-lock.json"], () => {
    console.error("Installing packages...");
    // The build needs the development packages, which NODE_ENV=production would leave out.
    const wanted = ["--include=dev", "--no-save", "--no-audit", "--no-fund", "--loglevel=error"];
    // An npm that started this script hands its own options down.
    return run(npm("install", ...wanted, "--global=false", "--dry-run=false", "--json=false", `--prefix=${root}`));
  });
}

/** @returns {Promise<void>} */
export function bundleServer() {
  return whenChanged("dist", SERVER_SOURCES, () => run([process.execPath, "scripts/bundle.mjs"]));
}

/** @returns {Promise<void>} */
export async function build() {
  await bundleServer();
  await whenChanged(".next", SITE_SOURCES, async () => {
    console.error("Building. This happens only when the code has changed...");
    // Imported only now, since it needs the packages.
    (await import("./messages.mjs")).compileMessages();
    const env = { NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" };
    await run([process.execPath, "node_modules/next/dist/bin/next", "build"], env);
    makeBuildPortable();
    listOfflineFiles();
  });
}

/** @returns {Promise<void>} */
export async function develop() {
  await bundleServer();
  const { compileMessages } = await import("./messages.mjs");
  compileMessages();
  // A file that is half edited is reported, and the last good messages stay.
  watch(
    join(root, "messages"),
    { recursive: true },
    () => void Promise.resolve().then(compileMessages).catch(console.error),
  ).unref();
}

// Written by hand because it has to work before any package is installed.
import { rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "./run.mjs";

const LOCK = join(root, ".setup.lock");
const BEAT_MS = 1000;
const ABANDONED_MS = 10_000;

/** @returns {boolean} */
function tryLock() {
  const held = statSync(LOCK, { throwIfNoEntry: false });
  if (held && Date.now() - held.mtimeMs > ABANDONED_MS) rmSync(LOCK, { force: true });
  try {
    writeFileSync(LOCK, "", { flag: "wx" });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "EEXIST") return false;
    throw error;
  }
}

/**
 * Lets one process at a time install or build. The holder keeps touching the lock, so a killed holder's lapses.
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function withCheckoutLock(work) {
  for (let tries = 0; !tryLock(); tries++) {
    if (tries === 0) console.error("Waiting for another install or build in this folder...");
    await sleep(BEAT_MS / 4);
  }
  const beat = setInterval(() => utimesSync(LOCK, new Date(), new Date()), BEAT_MS);
  const unlock = () => {
    clearInterval(beat);
    rmSync(LOCK, { force: true });
  };
  process.once("exit", unlock);
  await work().finally(() => {
    process.off("exit", unlock);
    unlock();
  });
}

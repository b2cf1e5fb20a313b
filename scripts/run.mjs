import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";

// Every script loads this file first, and an older Node.js would fail on the next line without saying why.
if (process.versions.node.localeCompare("20.19", "en", { numeric: true }) < 0) {
  console.error(`This needs Node.js 20.19 or later, and found ${process.version}. Get one at https://nodejs.org`);
  process.exit(1);
}

export const root = join(import.meta.dirname, "..");
export const isRoot = process.getuid?.() === 0;

/**
 * Runs a program in the checkout and tells whether it succeeded. A signal to stop reaches it too. It prints to
 * standard error, which leaves standard output to the caller: `npm pack` names its tarball there.
 * @param {string[]} command
 * @param {Record<string, string | undefined>} [env]
 * @returns {Promise<boolean>}
 */
export async function succeeds([file = "", ...args], env = {}) {
  const child = spawn(file, args, { cwd: root, stdio: ["inherit", 2, 2], env: { ...process.env, ...env } });
  const stop = () => {
    child.kill();
    child.once("exit", () => process.exit(1));
  };
  process.on("SIGTERM", stop).on("SIGINT", stop);
  const [code] = await once(child, "exit").catch((/** @type {Error} */ error) => {
    console.error(`Can't run ${file}: ${error.message}`);
    return [1];
  });
  process.off("SIGTERM", stop).off("SIGINT", stop);
  return code === 0;
}

/**
 * Like `succeeds`, but a failure ends this process. The program has already said why.
 * @param {string[]} command
 * @param {Record<string, string | undefined>} [env]
 * @returns {Promise<void>}
 */
export async function run(command, env) {
  if (!(await succeeds(command, env))) process.exit(1);
}

/**
 * The command for the npm that started this script. Going through Node needs no shell on Windows.
 * @param {string[]} args
 * @returns {string[]}
 */
export function npm(...args) {
  const { npm_execpath: script } = process.env;
  if (script?.endsWith("npm-cli.js")) return [process.execPath, script, ...args];
  if (process.platform !== "win32") return ["npm", ...args];
  return [process.execPath, join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js"), ...args];
}

import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { isRoot } from "./run.mjs";

/**
 * @typedef {object} TemporaryPostgres
 * @property {string} url
 * @property {() => Promise<unknown>} start
 * @property {(mode?: "fast" | "immediate") => Promise<unknown>} stop "immediate" is a crash.
 * @property {() => void} remove Also runs by itself when this process exits.
 */

const DEBIAN_HOME = "/usr/lib/postgresql";

/**
 * The folder with initdb and pg_ctl, if PostgreSQL is installed. Debian keeps them off the PATH.
 * @returns {string | undefined}
 */
export function findPostgres() {
  const versions = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...versions.map((v) => join(DEBIAN_HOME, v, "bin")), ...(process.env.PATH ?? "").split(delimiter)];
  return folders.find((folder) => existsSync(join(folder, "initdb")) && existsSync(join(folder, "postgres")));
}

/** @returns {Promise<number>} */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/**
 * A PostgreSQL server of its own, in a temporary folder and on a free loopback port.
 * @param {{ fsync?: boolean }} [options]
 * @returns {Promise<TemporaryPostgres>}
 */
export async function startPostgres({ fsync = true } = {}) {
  const bin = findPostgres();
  if (!bin) throw new Error("PostgreSQL is not installed: initdb was not found.");
  const folder = mkdtempSync(join(tmpdir(), "snakes-postgres-"));
  const data = join(folder, "data");
  // PostgreSQL refuses to run as root.
  if (isRoot) chownSync(folder, Number(execFileSync("id", ["-u", "postgres"])), 0);
  /** @type {(program: string, args: string[]) => [string, string[], { cwd: string }]} */
  const command = (program, args) => {
    const line = [join(bin, program), "-D", data, ...args];
    const [file = "", ...rest] = isRoot ? ["runuser", "-u", "postgres", "--", ...line] : line;
    return [file, rest, { cwd: folder }];
  };
  /** @type {(program: string, ...args: string[]) => Promise<unknown>} */
  const run = (program, ...args) => promisify(execFile)(...command(program, args));

  const port = await freePort();
  const options = `-p ${port} -h 127.0.0.1 -k ${folder} -c fsync=${fsync ? "on" : "off"}`;
  const start = () => run("pg_ctl", "start", "-l", join(folder, "log"), "-o", options);
  const remove = () => {
    process.off("exit", remove);
    if (existsSync(join(data, "postmaster.pid"))) execFileSync(...command("pg_ctl", ["stop", "-m", "immediate"]));
    rmSync(folder, { recursive: true, force: true });
  };
  process.once("exit", remove);

  await run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  await start();
  const stop = (mode = "fast") => run("pg_ctl", "stop", "-m", mode);
  return { url: `postgres://postgres@127.0.0.1:${port}/postgres`, start, stop, remove };
}

import { execFile, execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import postgres from "postgres";

const DEBIAN_HOME = "/usr/lib/postgresql";
const isRoot = process.getuid?.() === 0;

/** The folder with initdb and pg_ctl, if PostgreSQL is installed. Debian keeps them off the PATH. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...versions.map((v) => join(DEBIAN_HOME, v, "bin")), ...(process.env.PATH ?? "").split(delimiter)];
  return folders.find((folder) => existsSync(join(folder, "initdb")));
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** A PostgreSQL server of its own, in a temporary folder and on a free loopback port. `remove` it afterwards. */
export async function startPostgres({ fsync = true } = {}) {
  const bin = findPostgres();
  if (!bin) throw new Error("PostgreSQL is not installed: initdb was not found.");
  const folder = mkdtempSync(join(tmpdir(), "snakes-postgres-"));
  const data = join(folder, "data");
  // PostgreSQL refuses to run as root.
  if (isRoot) chownSync(folder, Number(execFileSync("id", ["-u", "postgres"])), 0);
  const run = (program: string, ...args: string[]) => {
    const [file, ...rest] = [...(isRoot ? ["runuser", "-u", "postgres", "--"] : []), join(bin, program), ...args];
    return promisify(execFile)(file, rest, { cwd: folder });
  };

  const port = await freePort();
  const options = `-p ${port} -h 127.0.0.1 -k ${folder} -c fsync=${fsync ? "on" : "off"}`;
  const start = () => run("pg_ctl", "start", "-w", "-D", data, "-l", join(folder, "log"), "-o", options);
  /** "immediate" is a crash: the next start recovers from the write-ahead log. */
  const stop = (mode: "fast" | "immediate" = "fast") => run("pg_ctl", "stop", "-w", "-D", data, "-m", mode);
  const remove = async () => {
    if (existsSync(join(data, "postmaster.pid"))) await stop("immediate");
    rmSync(folder, { recursive: true, force: true });
  };

  await run("initdb", "-D", data, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  await start();
  return { url: `postgres://postgres@127.0.0.1:${port}/postgres`, start, stop, remove };
}

async function administer(serverUrl: string, statement: string) {
  const admin = postgres(serverUrl, { max: 1, onnotice: () => {} });
  await admin.unsafe(statement).finally(() => admin.end());
}

/** An empty database with a name of its own. */
export async function createDatabase(serverUrl: string) {
  const name = `test_${randomBytes(6).toString("hex")}`;
  await administer(serverUrl, `create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, drop: () => administer(serverUrl, `drop database ${name} with (force)`) };
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

type Env = Record<string, string | undefined>;
type Launch = { command?: string[]; args?: string[]; cwd?: string };

const START_SECONDS = 180;
const READY = /is ready at (http\S+)/;

// Set, though empty, so that neither the shell nor a .env file can point a test at real data or a real mail server.
const NO_SETTINGS = Object.fromEntries(
  "HOST SHARE DATABASE_URL DATABASE_DIRECT_URL AUTH_SECRET APP_URL SIGNUP TRUST_PROXY SMTP_URL OIDC_ISSUER OIDC_CLIENT_ID OIDC_CLIENT_SECRET"
    .split(" ")
    .map((name) => [name, ""]),
);

export function temporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), "snakes-"));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** A test's process ends before optimising its WebAssembly or its scripts would pay. A benchmark's doesn't. */
const isTest = process.env.NODE_ENV === "test";
const CLI = [process.execPath, ...(isTest ? ["--liftoff-only", "--no-opt"] : []), resolve("dist/cli.js")];

/** Runs the built command line. `output` is everything it has printed so far. */
export function launch(env: Env, { command = CLI, args = [], cwd }: Launch) {
  const [file = "", ...rest] = [...command, ...args];
  const child = spawn(file, rest, { cwd, env: { ...process.env, ...NO_SETTINGS, PORT: "0", ...env } });
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (printed += text));
  const killChild = () => child.kill("SIGKILL");
  process.once("exit", killChild);
  const exited = once(child, "close").then(([code]) => {
    process.off("exit", killChild);
    return code as number | null;
  });
  return { child, exited, output: () => printed };
}

/** Runs one command to its end. */
export async function runCommand(args: string[], env: Env = {}, input = "") {
  const { child, exited, output } = launch(env, { args });
  child.stdin.end(input);
  return { code: await exited, output: output() };
}

/**
 * The production build as a real process, on a free loopback port and without rate limits unless `env` says otherwise.
 * Without DATABASE_URL or DATA_DIR it gets a throwaway embedded database.
 */
export async function startServer(env: Env = {}, how: Launch = {}) {
  const throwaway = "DATA_DIR" in env ? undefined : temporaryFolder();
  const { child, exited, output } = launch(
    { RATE_LIMITS: "off", BACKUPS: "0", DATA_DIR: throwaway?.path, ...env },
    how,
  );
  const ended = exited.finally(() => throwaway?.remove());
  const timer = setTimeout(() => child.kill("SIGKILL"), START_SECONDS * 1000);
  const address = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", function look() {
      const found = output().match(READY);
      if (!found) return;
      child.stdout.off("data", look);
      resolve(found[1] as string);
    });
    ended.then((code) => reject(new Error(`The server ended with code ${code}:\n${output()}`)), reject);
  }).finally(() => clearTimeout(timer));

  const { port } = new URL(address);
  /** Gives the exit code, or null if the signal killed it. */
  const stop = (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal);
    return ended;
  };
  return { url: `http://127.0.0.1:${port}`, port, pid: child.pid as number, output, stop };
}

export type Server = Awaited<ReturnType<typeof startServer>>;

import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import type { Connection } from "@/db/client";
import { BEAT_SECONDS, sayAlive, sayGone } from "@/db/presence";
import { hearOtherServers } from "@/lib/server/platform/broadcast";
import { startJob } from "@/lib/server/platform/jobs";
import { serverKey } from "@/lib/server/platform/keys";
import { log } from "@/lib/server/platform/log";
import { setRuntime } from "@/lib/server/platform/runtime";
import { makeSecret } from "@/lib/server/platform/secrets";
import type { Settings } from "@/lib/server/platform/settings";
import { enableThreads } from "@/lib/server/threads/pools";
import { startWorker } from "@/lib/server/worker/jobs";
import { admitting } from "@/lib/web/admit";
import { endAllStreams } from "@/lib/web/open-streams";
import { upgradeDatabase } from "../database";
import { type Addresses, addressesOf } from "./addresses";
import { drain, listen } from "./listener";
import { type SiteOptions, startSite } from "./site";

const NPM_COMMANDS = ["start", "dev", "demo", "npx"];
const CHECK_MS = 250;

/** On Linux a shell may stay between npm and this process. Gives that shell's parent. */
function parentOfShell(): string {
  try {
    const status = readFileSync(`/proc/${process.ppid}/status`, "utf8");
    return status.match(/^Name:\s*\w*sh$.*^PPid:\s*(\d+)/ms)?.[1] ?? "";
  } catch {
    return "";
  }
}

/** npm's shell passes no signal on, and a killed npm sends none. Either way an orphan gets a new parent. */
function whenNpmIsGone(then: () => void): void {
  const ancestors = (): string => `${process.ppid} ${parentOfShell()}`;
  const atStart = ancestors();
  setInterval(() => ancestors() === atStart || then(), CHECK_MS).unref();
}

/** Resolves when the server should stop. The handlers stay, since Ctrl+C can arrive from the terminal and from npm. */
function stopRequest(): Promise<void> {
  return new Promise((resolve) => {
    process.on("SIGTERM", () => resolve()).on("SIGINT", () => resolve());
    // Windows has no SIGTERM. It sends these for Ctrl+Break, and when the window is closed.
    if (process.platform === "win32") process.on("SIGBREAK", () => resolve()).on("SIGHUP", () => resolve());
    if (NPM_COMMANDS.includes(process.env.npm_lifecycle_event ?? "")) whenNpmIsGone(resolve);
  });
}

export type ServerOptions = SiteOptions & { onReady: (addresses: Addresses) => Promise<void> };

const GRACE_MS = 3000;
/** Even if the database won't close. Every commit is on the disk already. */
const LONGEST_STOP_MS = 4500;

/** Keeps a restore away, as the folder's lock does for the embedded database. Returns the way to stop. */
function showPresence({ kind, db }: Connection): () => Promise<void> {
  if (kind === "embedded") return async () => {};
  const id = randomUUID();
  const stop = startJob({ name: "presence", everySeconds: BEAT_SECONDS, run: () => sayAlive(db, id) });
  return async () => {
    await stop();
    // If the database is away, the row lapses by itself.
    await sayGone(db, id).catch(() => {});
  };
}

/** Serves until it is asked to stop, then lets the work in flight finish. */
export async function runServer(connection: Connection, settings: Settings, options: ServerOptions): Promise<void> {
  // On a machine with much memory, V8 lets garbage grow to several times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=60");
  const stopped = stopRequest();
  const { server, answerWith } = await listen(settings);
  const { address, port } = server.address() as AddressInfo;
  const addresses = addressesOf(address, port, networkInterfaces());

  await upgradeDatabase(connection, settings);
  const endPresence = showPresence(connection);
  const secret = settings.AUTH_SECRET ?? (await serverKey("auth", makeSecret));
  setRuntime({ settings, secret, appUrl: settings.APP_URL ?? addresses.network ?? addresses.local });
  enableThreads(new URL("thread.js", import.meta.url));
  await hearOtherServers();
  answerWith(admitting(await startSite(server, addresses.own, options)));
  const stopWorker = startWorker();
  // A tunnel can wait for the host without end.
  await Promise.race([options.onReady(addresses), stopped]);

  await stopped;
  log.info("Stopping");
  setTimeout(() => process.exit(0), LONGEST_STOP_MS).unref();
  const finished = Promise.all([drain(server), stopWorker()])
    .then(endPresence)
    .then(() => true);
  // Again and again, for streams whose request was still being checked.
  endAllStreams();
  setInterval(endAllStreams, 100).unref();
  if (!(await Promise.race([finished, sleep(GRACE_MS, false)]))) log.warn("Stopping with work still in flight");
}

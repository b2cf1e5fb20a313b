// The embedded database admits one process, so commands reach a running server by HTTP over a socket in its folder.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, rmSync } from "node:fs";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { json, text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { describeError } from "../errors";
import type { Operations } from "./operations";

const SOCKET = "control.sock";
/** A backup holds the database's only connection, so a command that stops reading is cut off. */
const STALLED_MS = 10_000;
const isWindows = process.platform === "win32";

/** A socket's path may be only about 100 bytes long, so it is opened from inside the folder. */
function atSocket<Opened>(folder: string, open: (path: string) => Opened): Opened {
  if (isWindows) return open(`\\\\.\\pipe\\snakes-${createHash("sha256").update(folder).digest("hex")}`);
  const before = process.cwd();
  process.chdir(folder);
  try {
    return open(SOCKET);
  } finally {
    process.chdir(before);
  }
}

async function answer(operations: Operations, call: IncomingMessage, reply: ServerResponse): Promise<void> {
  const input = await text(call);
  if (call.url === "/reset-password") reply.end(JSON.stringify(await operations.resetPassword(input)));
  else if (call.url === "/backup") await pipeline(await operations.backup(), reply.setTimeout(STALLED_MS));
  else throw new Error("The running server is of another release. Restart it and try again.");
}

/** For the holder of the folder's lock. Only the same user can connect. Returns the way to stop. */
export async function offerOperations(folder: string, operations: Operations): Promise<() => void> {
  const path = join(folder, SOCKET);
  rmSync(path, { force: true });
  const server = createServer((call, reply) => {
    answer(operations, call, reply).catch((error: unknown) => {
      if (!reply.headersSent) reply.writeHead(500).end(describeError(error));
    });
  });
  await once(
    atSocket(folder, (address) => server.listen(address)),
    "listening",
  );
  if (!isWindows) chmodSync(path, 0o600);
  return () => {
    server.closeAllConnections();
    atSocket(folder, () => server.close());
  };
}

async function ask(folder: string, path: string, input = ""): Promise<IncomingMessage> {
  const call = request({ method: "POST", path, createConnection: () => atSocket(folder, (at) => connect(at)) });
  const [reply] = (await once(call.end(input), "response")) as [IncomingMessage];
  if (reply.statusCode !== 200) throw new Error(await text(reply));
  return reply.setEncoding("utf8");
}

/** Null when no server is running on the folder. */
export async function operationsOfServer(folder: string): Promise<Operations | null> {
  const probe = atSocket(folder, (address) => connect(address));
  const answered = await once(probe, "connect").catch(() => null);
  probe.destroy();
  if (!answered) return null;
  return {
    backup: () => ask(folder, "/backup"),
    resetPassword: (username) =>
      ask(folder, "/reset-password", username).then(json) as ReturnType<Operations["resetPassword"]>,
  };
}

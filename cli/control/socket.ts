// The embedded database admits one process, so commands reach a running server by HTTP over a socket in its folder.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, realpathSync, rmSync } from "node:fs";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { connect } from "node:net";
import { join, relative } from "node:path";
import { json, text } from "node:stream/consumers";
import { withLiveCopy } from "@/db/backup/live-copy";
import { db } from "@/db/client";
import { describeError } from "../errors";
import { isOperation, type OperationName, type OperationResult, operate } from "./operations";

const SOCKET = "control.sock";
const isWindows = process.platform === "win32";

/** A socket's path may be only about 100 bytes long, so it is opened from inside the folder. */
function atSocket<Opened>(folder: string, open: (path: string) => Opened): Opened {
  if (isWindows) {
    // One folder has many spellings there.
    const name = createHash("sha256").update(realpathSync.native(folder).toLowerCase()).digest("hex");
    return open(`\\\\.\\pipe\\snakes-${name}`);
  }
  const before = process.cwd();
  process.chdir(folder);
  try {
    return open(SOCKET);
  } finally {
    process.chdir(before);
  }
}

async function answer(folder: string, call: IncomingMessage, reply: ServerResponse): Promise<void> {
  const hungUp = once(reply, "close");
  const [name, input] = [call.url?.slice(1) ?? "", await text(call)];
  if (isOperation(name)) return void reply.end(JSON.stringify(await operate(name, input)));
  if (name !== "copy") throw new Error("The running server is of another release. Restart it and try again.");
  // The copy lasts as long as the call, so a command that is killed leaves none behind.
  await withLiveCopy(db(), folder, (copy) => {
    reply.writeHead(200, { location: encodeURIComponent(relative(folder, copy)) }).flushHeaders();
    return hungUp;
  });
}

/** For the holder of the folder's lock. Only the same user can connect. Returns the way to stop. */
export async function offerOperations(folder: string): Promise<() => void> {
  const path = join(folder, SOCKET);
  rmSync(path, { force: true });
  const server = createServer((call, reply) => {
    answer(folder, call, reply).catch((error: unknown) => {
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

export async function hasServer(folder: string): Promise<boolean> {
  const probe = atSocket(folder, (address) => connect(address));
  const answered = await once(probe, "connect").catch(() => null);
  probe.destroy();
  return answered !== null;
}

export async function askServer<Name extends OperationName>(
  folder: string,
  name: Name,
  username: string,
): Promise<OperationResult<Name>> {
  return json(await ask(folder, `/${name}`, username)) as Promise<OperationResult<Name>>;
}

export async function withCopyFromServer<Value>(folder: string, use: (copy: string) => Promise<Value>): Promise<Value> {
  // A server that stops meanwhile leaves the copy where it is, so that is no failure.
  const reply = (await ask(folder, "/copy")).on("error", () => {});
  return use(join(folder, decodeURIComponent(reply.headers.location ?? ""))).finally(() => reply.destroy());
}

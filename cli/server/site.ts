import { createHmac } from "node:crypto";
import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { format, stripVTControlCharacters } from "node:util";
import next from "next";
import { noteOutage } from "@/lib/server/platform/health";
import { log } from "@/lib/server/platform/log";
import { runtime } from "@/lib/server/platform/runtime";
import { prepareRequest } from "@/lib/web/prepare-request";
import { isStreamRequest, serveStream } from "@/lib/web/stream";
import { refuseUnknownRoute } from "@/lib/web/unknown-route";
import { packageRoot } from "../package-files";
import { answerIfAway, needsOutageCheck } from "./away-page";
import { loadRollShortcut } from "./roll-shortcut";
import { loadChunks, loadServiceWorker } from "./scripts";

export type SiteOptions = {
  dev: boolean;
  /** Gets each request before the pages do, and returns whether it has answered. */
  intercept?: (request: IncomingMessage, response: ServerResponse) => boolean;
};

/** Next prints a failed page's whole error, and a database error quotes its query's values. */
function sendConsoleToLog(): void {
  console.log = (...parts: unknown[]): void => log.debug(format(...parts));
  for (const level of ["warn", "error"] as const) {
    console[level] = (...parts: unknown[]): void => {
      const err = parts.find((part) => part instanceof Error);
      if (err) log[noteOutage(err) ? "debug" : level]({ err }, "A request failed");
      else log[level](stripVTControlCharacters(format(...parts)).trim());
    };
  }
}

/** Starts Next, and gives the listener for every request. `ownOrigin` is where the server can reach itself. */
export async function startSite(server: Server, ownOrigin: string, options: SiteOptions): Promise<RequestListener> {
  const { dev, intercept } = options;
  // After a redirect in an action, Next fetches the new page from here, with the visitor's cookie.
  process.env.__NEXT_PRIVATE_ORIGIN = ownOrigin;
  if (!dev) {
    // Anyone can read a published build, so neither of the keys inside it is trusted. This replaces the first.
    const key = createHmac("sha256", runtime().secret).update("server actions").digest("base64");
    process.env.NEXT_SERVER_ACTIONS_ENCRYPTION_KEY = key;
    sendConsoleToLog();
  }
  // Settings hold absolute paths by now, and Next's tools expect to run in the package.
  process.chdir(packageRoot);
  const { port } = server.address() as AddressInfo;
  const app = next({ dev, dir: packageRoot, port, httpServer: dev ? server : undefined });
  await app.prepare();
  const handle = app.getRequestHandler();
  const takeServiceWorker = loadServiceWorker(dev);
  const takeChunk = dev ? null : loadChunks();
  const takeRoll = dev ? null : await loadRollShortcut();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    prepareRequest(request, response, dev);
    // The build's second key would be sent in this header.
    if (request.headers["x-prerender-revalidate"]) delete request.headers["x-prerender-revalidate"];
    if (isStreamRequest(request)) return serveStream(request, response);
    if (refuseUnknownRoute(request, response) || takeServiceWorker(request, response) || intercept?.(request, response))
      return;
    if (needsOutageCheck(request) && (await answerIfAway(response))) return;
    return takeChunk?.(request, response) ?? takeRoll?.(request, response) ?? handle(request, response);
  }

  return (request, response) =>
    void answer(request, response).catch((err: unknown) => {
      log.error({ err }, "A request failed");
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end();
    });
}

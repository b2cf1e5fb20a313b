import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import next from "next";
import { adoptConnection, type Connection } from "@/db/client";
import { enableThreads } from "@/lib/server/odds/compute";
import { hearOtherServers } from "@/lib/server/platform/hints";
import { serverKey } from "@/lib/server/platform/keys";
import { log } from "@/lib/server/platform/log";
import { setRuntime } from "@/lib/server/platform/runtime";
import { makeSecret } from "@/lib/server/platform/secrets";
import type { Settings } from "@/lib/server/platform/settings";
import { startWorker } from "@/lib/server/worker/jobs";
import { prepareRequest } from "@/lib/web/prepare-request";
import { endAllStreams, isStreamRequest, serveStream } from "@/lib/web/stream";

/** The built entry sits in dist/, one folder below the package. */
const packageRoot = join(import.meta.dirname, "..");

async function openDatabase({ DATABASE_URL, DATA_DIR }: Settings): Promise<Connection> {
  // Loaded on demand, so that a server on PostgreSQL doesn't carry the embedded engine.
  if (DATABASE_URL) return (await import("@/db/postgres")).openPostgres(DATABASE_URL);
  return (await import("@/db/embedded")).openEmbedded(DATA_DIR);
}

export async function serve(settings: Settings, dev: boolean): Promise<void> {
  log.level = settings.LOG_LEVEL;
  if (settings.RATE_LIMITS === "off") log.warn("Rate limits are off. That is for load tests only");
  const connection = await openDatabase(settings);
  adoptConnection(connection);
  await connection.migrate(join(packageRoot, "drizzle"));
  const secret = settings.AUTH_SECRET ?? (await serverKey("auth", makeSecret));

  const server = createServer();
  const app = next({ dev, dir: packageRoot, httpServer: server });
  await app.prepare();
  const handle = app.getRequestHandler();
  server.on("request", (request, response) => {
    prepareRequest(request, response, dev);
    void (isStreamRequest(request) ? serveStream(request, response) : handle(request, response));
  });
  await once(server.listen(settings.PORT, settings.HOST), "listening");

  const address = `http://localhost:${(server.address() as AddressInfo).port}`;
  setRuntime({ settings, secret, appUrl: settings.APP_URL ?? address });
  enableThreads(new URL("odds-thread.js", import.meta.url));
  await hearOtherServers();
  const stopWorker = startWorker();
  console.log(`Snakes and Ladders is ready at ${address}`);

  await Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  server.close();
  endAllStreams();
  await stopWorker();
  await connection.close();
}

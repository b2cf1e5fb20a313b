import { log } from "@/lib/server/platform/log";
import type { Settings } from "@/lib/server/platform/settings";
import { localOperations } from "../control/operations";
import { offerOperations } from "../control/socket";
import { usingDatabase } from "../database";
import type { Addresses } from "../server/addresses";
import { greeting } from "../server/greeting";
import { runServer } from "../server/run";

export function serve(settings: Settings, dev: boolean): Promise<void> {
  log.level = settings.LOG_LEVEL;
  return usingDatabase(settings, async (connection) => {
    let withdraw = (): void => {};
    const onReady = async (addresses: Addresses): Promise<void> => {
      if (connection.kind === "embedded") {
        // Some file systems have no sockets, and games don't need one.
        withdraw = await offerOperations(settings.DATA_DIR, localOperations).catch((err: unknown) => {
          log.warn({ err }, "Commands such as backup will work only while the server is stopped");
          return withdraw;
        });
      }
      if (settings.RATE_LIMITS === "off") log.warn("Rate limits are off. That is for load tests only");
      process.stdout.write(`${greeting(addresses, settings)}\n`);
    };
    await runServer(connection, settings, { dev, onReady });
    withdraw();
  });
}

import { removeCopies } from "@/db/backup/live-copy";
import { db } from "@/db/client";
import { makeOwnerLink } from "@/lib/server/owner/ownership";
import { log } from "@/lib/server/platform/log";
import { runtime, setRuntime } from "@/lib/server/platform/runtime";
import type { Settings } from "@/lib/server/platform/settings";
import { offerOperations } from "../control/socket";
import { usingDatabase } from "../database";
import type { Addresses } from "../server/addresses";
import { startDailyBackups } from "../server/daily-backup";
import { greeting, sharedLines } from "../server/greeting";
import { runServer } from "../server/run";
import { keepOpen, openTunnel, type Tunnel } from "../share/tunnel";

function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

function adoptAddress({ address }: Tunnel): void {
  const current = runtime();
  setRuntime({ ...current, appUrl: address, settings: { ...current.settings, APP_URL: address } });
}

async function share({ SHARE }: Settings, { own }: Addresses): Promise<Tunnel> {
  print("Opening a public address...");
  const port = Number(new URL(own).port || 80);
  const tunnel = await openTunnel(SHARE, port);
  adoptAddress(tunnel);
  void keepOpen(tunnel, port, (moved) => {
    adoptAddress(moved);
    print(
      ["The public address has changed, and links to the old one no longer work.", ...sharedLines(moved)].join("\n"),
    );
  });
  return tunnel;
}

/** Returns the way to stop. Some file systems have no sockets, and games don't need one. */
async function takeCommands({ DATA_DIR }: Settings): Promise<() => void> {
  await removeCopies(db(), DATA_DIR);
  return offerOperations(DATA_DIR).catch((err: unknown) => {
    log.warn({ err }, "Commands such as backup will work only while the server is stopped");
    return () => {};
  });
}

export function serve(settings: Settings, dev: boolean): Promise<void> {
  log.level = settings.LOG_LEVEL;
  return usingDatabase(settings, async (connection) => {
    let withdraw = (): void => {};
    const onReady = async (addresses: Addresses): Promise<void> => {
      if (connection.kind === "embedded") withdraw = await takeCommands(settings);
      startDailyBackups(settings);
      if (settings.RATE_LIMITS === "off") log.warn("Rate limits are off. That is for load tests only");
      const tunnel = settings.SHARE === "off" ? undefined : await share(settings, addresses);
      print(greeting(addresses, { tunnel, ownerPath: await makeOwnerLink() }));
    };
    await runServer(connection, settings, { dev, onReady }).finally(() => withdraw());
  });
}

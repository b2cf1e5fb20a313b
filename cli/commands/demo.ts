import { PGlite } from "@electric-sql/pglite";
import { adoptConnection } from "@/db/client";
import { embeddedConnection } from "@/db/embedded";
import { log } from "@/lib/server/platform/log";
import { demoEntrances, entrancePath } from "../demo/entrances";
import { seedDemo } from "../demo/seed";
import type { Addresses } from "../server/addresses";
import { readyLines } from "../server/greeting";
import { runServer } from "../server/run";
import type { SiteOptions } from "../server/site";
import { type Flags, settingsFrom } from "../settings";

const PASSWORD = "slippery snakes";

/** A browser keeps cookies by host name, so two names for this computer hold two sign-ins. */
function instructions(addresses: Addresses): string {
  const { local, own } = addresses;
  return [
    ...readyLines(addresses),
    "",
    `To play both sides, open these in ${own === local ? "a normal and a private window" : "two tabs"}:`,
    `  Ada  ${local}${entrancePath("Ada")}`,
    `  Ben  ${own}${entrancePath("Ben")}`,
    "",
    `Home has more games and replays. Ada, Ben and Cleo all have the password "${PASSWORD}".`,
    "Nothing is saved. Ctrl+C ends the demo.",
  ].join("\n");
}

/** It takes only its address from the settings, so it can't touch real data or send real mail. */
export async function demo(flags: Flags): Promise<void> {
  if (flags.share) throw new Error("The demo can't be shared, since its passwords are no secret.");
  const settings = settingsFrom({ PORT: process.env.PORT, HOST: process.env.HOST }, flags);
  log.level = "warn";
  console.log("Setting up a demo...");
  const connection = embeddedConnection(await PGlite.create());
  adoptConnection(connection);
  let entrances: SiteOptions["intercept"];
  await runServer(connection, settings, {
    dev: false,
    intercept: (request, response) => entrances?.(request, response) ?? false,
    onReady: async (addresses) => {
      entrances = await demoEntrances(await seedDemo(PASSWORD));
      process.stdout.write(`${instructions(addresses)}\n`);
    },
  });
}

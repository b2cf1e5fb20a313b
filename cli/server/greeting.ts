import { renderUnicodeCompact } from "uqr";
import type { Settings } from "@/lib/server/platform/settings";
import { describeDatabase } from "../settings";
import type { Addresses } from "./addresses";

/** Scanners want dark on light, whatever the terminal's colours are. */
function qrCode(url: string): string {
  const lines = renderUnicodeCompact(url, { border: 2 }).split("\n");
  return lines.map((line) => `  ${process.stdout.isTTY ? `\x1b[97;40m${line}\x1b[0m` : line}`).join("\n");
}

export function readyLines({ local, network }: Addresses): string[] {
  const ready = `Snakes and Ladders is ready at ${local}`;
  return network ? [ready, `Phones on this network can open ${network} or scan this:`, qrCode(network)] : [ready];
}

export function greeting(addresses: Addresses, settings: Settings): string {
  const lines = readyLines(addresses);
  if (settings.APP_URL) lines.push(`Links use ${settings.APP_URL}`);
  else if (!addresses.network) lines.push("Only this computer can open it. For your home network, set HOST=0.0.0.0");
  return [...lines, `Data: ${describeDatabase(settings)}`].join("\n");
}

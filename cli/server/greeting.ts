import { renderUnicodeCompact } from "uqr";
import { runtime } from "@/lib/server/platform/runtime";
import { describeDatabase } from "../settings";
import type { Tunnel } from "../share/tunnel";
import type { Addresses } from "./addresses";

type Extras = { tunnel?: Tunnel; ownerPath: string | null };

const SIGN_UP = {
  invite: "Signing up takes an invite link. SIGNUP=open lets anyone in.",
  open: "Anyone who finds it can sign up, because SIGNUP is open.",
};

/** Scanners want dark on light, whatever the terminal's colours are. */
function qrCode(url: string): string {
  const lines = renderUnicodeCompact(url, { border: 2 }).split("\n");
  return lines.map((line) => `  ${process.stdout.isTTY ? `\x1b[97;40m${line}\x1b[0m` : line}`).join("\n");
}

export function readyLines({ local, network }: Addresses): string[] {
  const ready = `Snakes and Ladders is ready at ${local}`;
  return network ? [ready, `Phones on this network can open ${network} or scan this:`, qrCode(network)] : [ready];
}

export function sharedLines({ address, program }: Tunnel): string[] {
  return [`Anyone can open ${address} or scan this:`, qrCode(address), program.caveat];
}

export function greeting(addresses: Addresses, { tunnel, ownerPath }: Extras): string {
  const { settings, appUrl } = runtime();
  // Behind a proxy or in a container, the network's address is not the one to hand out.
  const lines = readyLines(settings.APP_URL ? { ...addresses, network: undefined } : addresses);
  if (tunnel) lines.push(...sharedLines(tunnel), SIGN_UP[settings.SIGNUP]);
  else if (settings.APP_URL) lines.push(`Links use ${settings.APP_URL}`);
  else if (!addresses.network) {
    lines.push("Only this computer can open it. For your home network, set HOST=0.0.0.0. For anywhere, add --share");
  }
  lines.push(`Data: ${describeDatabase(settings)}`);
  if (ownerPath) {
    // A tunnel's address may take a while to be found.
    const origin = tunnel ? addresses.local : appUrl;
    if (settings.SIGNUP === "invite") lines.push("The first account needs the owner's link.");
    lines.push(`To become this site's owner, open this link within a day. Keep it to yourself: ${origin}${ownerPath}`);
  }
  return lines.join("\n");
}

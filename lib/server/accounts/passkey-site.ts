import { runtime } from "@/lib/server/platform/runtime";

/** Where a page is open. A passkey belongs to the host name, and `takesNew` says whether one should be made there. */
export type PasskeySite = { origin: string; hostname: string; takesNew: boolean };

/** cloudflared gets a new name under this one on each run. */
const SHORT_LIVED = ".trycloudflare.com";

/** False at a side door, such as localhost on a site that has a public address. */
export function isMainAddress(origin: string): boolean {
  return (runtime().settings.APP_URL ?? origin) === origin;
}

/** Null where passkeys can't work: over plain HTTP, at an IP address, or at an address that won't last. */
export function passkeySiteAt(origin: string): PasskeySite | null {
  if (!URL.canParse(origin)) return null;
  const { protocol, hostname } = new URL(origin);
  const isSecure = protocol === "https:" || /(^|\.)localhost$/.test(hostname);
  const isIpAddress = /^([\d.]+|\[.*\])$/.test(hostname);
  if (!isSecure || isIpAddress || hostname.endsWith(SHORT_LIVED)) return null;
  return { origin, hostname, takesNew: isMainAddress(origin) };
}

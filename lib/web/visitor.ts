import Bowser from "bowser";
import ipaddr from "ipaddr.js";
import type { SessionKind, Visitor } from "@/lib/server/accounts/sessions";
import { ADDRESS_HEADER } from "./prepare-request";

type RequestHeaders = Pick<Headers, "get">;

/** What rate limits count by. A home has a whole /64 of IPv6 addresses, so those count as one. */
export function addressOf(headers: RequestHeaders): string {
  // Some proxies add the client's port.
  const given = (headers.get(ADDRESS_HEADER) ?? "").replace(/^\[(.+)\](:\d+)?$/, "$1").replace(/^([\d.]+):\d+$/, "$1");
  if (!ipaddr.isValid(given)) return "unknown";
  const address = ipaddr.process(given);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : address.toString();
}

/** The address that the browser has open. `prepareRequest` has set both headers. */
export function originOf(headers: RequestHeaders): string {
  return `${headers.get("x-forwarded-proto")}://${headers.get("x-forwarded-host") ?? headers.get("host")}`;
}

/** Names such as "Safari, iOS" or "curl", by which a person can tell their sessions apart in any language. */
function labelOf(userAgent: string): string {
  if (!userAgent.startsWith("Mozilla/")) return userAgent.match(/^[\w.-]{1,30}/)?.[0] ?? "?";
  const { browser, os } = Bowser.parse(userAgent.slice(0, 300));
  return [browser.name?.slice(0, 30), os.name].filter(Boolean).join(", ") || "?";
}

export function visitorOf(headers: RequestHeaders, kind: SessionKind): Visitor {
  return { kind, label: labelOf(headers.get("user-agent") ?? ""), address: addressOf(headers) };
}

import { randomBytes } from "node:crypto";
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { DAY } from "@/lib/contracts/limits";
import { runtime } from "@/lib/server/platform/runtime";
import { startTrouble } from "@/lib/server/platform/troubles";

/** For replies that aren't pages. A worker's script carries its own policy, so this one still allows our own files. */
const PLAIN_POLICY = "default-src 'self'; frame-ancestors 'none'";

function pagePolicy(nonce: string, { https, dev }: { https: boolean; dev: boolean }): string {
  return [
    "default-src 'self'",
    // React's development build uses eval to rebuild the server's stack traces.
    `script-src 'self' 'nonce-${nonce}' 'strict-dynamic'${dev ? " 'unsafe-eval'" : ""}`,
    // A nonce can't cover the style attributes that place and colour the tokens.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "worker-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
    ...(https ? ["upgrade-insecure-requests"] : []),
  ].join("; ");
}

const PAGE_HEADERS = {
  // Paths hold link tokens. "no-referrer" would also blank the Origin header that server actions check.
  "referrer-policy": "same-origin",
  "x-frame-options": "DENY",
  "permissions-policy": "camera=(), microphone=(), geolocation=(), payment=()",
};

/** Over plain HTTP on a home network, browsers ignore these and complain. */
const HTTPS_HEADERS = {
  "strict-transport-security": `max-age=${365 * DAY}`,
  "cross-origin-opener-policy": "same-origin",
};

/** Route handlers never see the socket. This is set on every request, over whatever the client sent. */
export const ADDRESS_HEADER = "x-client-address";

const POLICY_HEADER = "content-security-policy";

// Next passes an action on to this same server, headers and all, when it redirects or when the tab has since moved to
// another page. This mark, which no client ever sees, lets that second request keep the first one's address and host.
const PREPARED_HEADER = "x-prepared";
const PREPARED = randomBytes(32).toString("hex");

/** Each proxy appends the address that it heard from, so only the last `proxies` entries are not the client's own words. */
function clientAddress({ headers, socket }: IncomingMessage, proxies: number): string | undefined {
  if (proxies === 0 || !headers["x-forwarded-for"]) return socket.remoteAddress;
  return String(headers["x-forwarded-for"]).split(",").slice(-proxies)[0]?.trim();
}

function isHttps(headers: IncomingHttpHeaders, proxies: number, appUrl: string | undefined): boolean {
  if (proxies > 0 && headers["x-forwarded-proto"]) return String(headers["x-forwarded-proto"]).startsWith("https");
  return appUrl === `https://${headers.host}`;
}

export function isFromSelf({ headers }: IncomingMessage): boolean {
  return headers[PREPARED_HEADER] === PREPARED;
}

export function describeClient(request: IncomingMessage): void {
  const { TRUST_PROXY: proxies, APP_URL } = runtime().settings;
  const { headers } = request;
  if (proxies === 0 && (headers["x-forwarded-for"] || headers["x-real-ip"] || headers.forwarded)) {
    startTrouble("untrusted-proxy");
  }
  headers[ADDRESS_HEADER] = clientAddress(request, proxies) ?? "";
  // Next and next-auth believe these, whoever sent them.
  headers["x-forwarded-proto"] = isHttps(headers, proxies, APP_URL) ? "https" : "http";
  if (proxies === 0 || !headers["x-forwarded-host"]) headers["x-forwarded-host"] = headers.host;
  headers[PREPARED_HEADER] = PREPARED;
}

/** What an inline script of this request's page has to carry. */
export function nonceOf(request: Pick<Headers, "get">): string | undefined {
  return request.get(POLICY_HEADER)?.match(/'nonce-(.+?)'/)?.[1];
}

function mayBePage({ url = "/", headers }: IncomingMessage): boolean {
  if (headers["next-action"] || url.startsWith("/_next/static/")) return false;
  return !url.startsWith("/api/") || headers["sec-fetch-dest"] === "document";
}

function setHeaders(response: ServerResponse, headers: Record<string, string>): void {
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
}

/** The server entry calls this first for every request. Next middleware could do it, but costs more than a roll. */
export function prepareRequest(request: IncomingMessage, response: ServerResponse, dev: boolean): void {
  const { headers } = request;
  if (!isFromSelf(request)) describeClient(request);
  const https = headers["x-forwarded-proto"] === "https";

  const page = mayBePage(request);
  const policy = page ? pagePolicy(randomBytes(16).toString("base64"), { https, dev }) : PLAIN_POLICY;
  // Next reads the nonce for its scripts from the request.
  headers[POLICY_HEADER] = policy;
  response.setHeader(POLICY_HEADER, policy);
  response.setHeader("x-content-type-options", "nosniff");
  if (page) setHeaders(response, PAGE_HEADERS);
  if (https) setHeaders(response, HTTPS_HEADERS);
}

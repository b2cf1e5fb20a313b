import { DAY } from "@/lib/contracts/limits";

/** For replies that aren't pages. A worker's script carries its own policy, so this one still allows our own files. */
export const PLAIN_POLICY = "default-src 'self'; frame-ancestors 'none'";

export function pagePolicy(nonce: string, { https, dev }: { https: boolean; dev: boolean }): string {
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

export const PAGE_HEADERS = {
  // Paths hold link tokens. "no-referrer" would also blank the Origin header that server actions check.
  "referrer-policy": "same-origin",
  "x-frame-options": "DENY",
  "permissions-policy": "camera=(), microphone=(), geolocation=(), payment=()",
};

/** Over plain HTTP on a home network, browsers ignore these and complain. */
export const HTTPS_HEADERS = {
  "strict-transport-security": `max-age=${365 * DAY}`,
  "cross-origin-opener-policy": "same-origin",
};

import { LRUCache } from "lru-cache";
import { decode } from "next-auth/jwt";
import { findViewer } from "@/lib/server/accounts/sessions";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { runtime } from "@/lib/server/platform/runtime";

/** next-auth's cookie. Its token holds one claim of ours, `sid`: the secret of a session row. */
export const SESSION_COOKIE = "snakes.session";

/** Its name over HTTPS. Browsers let neither plain HTTP nor another subdomain set a cookie with this prefix. */
export const SECURE_SESSION_COOKIE = `__Host-${SESSION_COOKIE}`;

const PLAIN_PATTERN = /(?:^|;\s*)snakes\.session=([^;]+)/;
const SECURE_PATTERN = /(?:^|;\s*)__Host-snakes\.session=([^;]+)/;

// Decrypting costs more than the rest of a roll, and always gives the same answer. The row is still checked each time.
const sessionSecrets = new LRUCache<string, string>({ max: 10_000 });

export async function sessionSecretIn(cookie: string): Promise<string | null> {
  const known = sessionSecrets.get(cookie);
  if (known) return known;
  const token = await decode({ token: cookie, secret: runtime().secret, salt: SESSION_COOKIE }).catch(() => null);
  if (typeof token?.sid !== "string") return null;
  sessionSecrets.set(cookie, token.sid);
  return token.sid;
}

export async function viewerFromSessionCookie(value: string | undefined): Promise<Viewer | null> {
  const secret = value && (await sessionSecretIn(value));
  return secret ? findViewer(secret, "browser") : null;
}

function viewerFromCookies(header: string | null | undefined): Promise<Viewer | null> {
  return viewerFromSessionCookie((header?.match(SECURE_PATTERN) ?? header?.match(PLAIN_PATTERN))?.[1]);
}

export type Credentials = { method: string; authorization?: string | null; cookie?: string | null };

/** A token for anything; the cookie for reads only, so that no other site can make a browser write. */
export async function apiViewer({ method, authorization, cookie }: Credentials): Promise<Viewer | null> {
  const token = authorization?.match(/^Bearer +(\S+)$/i)?.[1];
  if (token) return findViewer(token, "api");
  return method === "GET" || method === "HEAD" ? viewerFromCookies(cookie) : null;
}

import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import { withReturnPath } from "@/lib/contracts/return-path";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { SECURE_SESSION_COOKIE, SESSION_COOKIE, sessionSecretIn, viewerFromSessionCookie } from "./credentials";

/** Unlike the request's header, this shows a sign-in or sign-out made earlier in the same request. */
async function sessionCookie(): Promise<string | undefined> {
  const jar = await cookies();
  return jar.get(SECURE_SESSION_COOKIE)?.value || jar.get(SESSION_COOKIE)?.value;
}

/** For pages, layouts and actions. Looked up once per render. */
export const currentViewer: () => Promise<Viewer | null> = cache(async () =>
  viewerFromSessionCookie(await sessionCookie()),
);

export async function currentSessionSecret(): Promise<string | null> {
  const cookie = await sessionCookie();
  return cookie ? sessionSecretIn(cookie) : null;
}

/** Sends a signed-out visitor to sign in, and afterwards back to `path`. */
export async function requireViewer(path: string): Promise<Viewer> {
  return (await currentViewer()) ?? redirect(withReturnPath("/sign-in", path));
}

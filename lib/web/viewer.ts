import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import { withReturnPath } from "@/lib/contracts/return-path";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { SECURE_SESSION_COOKIE, SESSION_COOKIE, viewerFromSessionCookie } from "./credentials";

/** For pages, layouts and actions. Looked up once per render. */
export const currentViewer: () => Promise<Viewer | null> = cache(async () => {
  // Unlike the request's header, this shows a sign-in or sign-out made earlier in the same request.
  const jar = await cookies();
  return viewerFromSessionCookie(jar.get(SECURE_SESSION_COOKIE)?.value || jar.get(SESSION_COOKIE)?.value);
});

/** Sends a signed-out visitor to sign in, and afterwards back to `path`. */
export async function requireViewer(path: string): Promise<Viewer> {
  return (await currentViewer()) ?? redirect(withReturnPath("/sign-in", path));
}

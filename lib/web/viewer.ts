import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { viewerFromCookies } from "./credentials";

/** For pages, layouts and actions. Looked up once per render. */
export const currentViewer: () => Promise<Viewer | null> = cache(async () =>
  viewerFromCookies((await headers()).get("cookie")),
);

/** Sends a signed-out visitor to sign in, and afterwards back to `path`. */
export async function requireViewer(path: string): Promise<Viewer> {
  return (await currentViewer()) ?? redirect(`/sign-in?next=${encodeURIComponent(path)}`);
}

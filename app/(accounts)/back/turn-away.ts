import { notFound, redirect } from "next/navigation";
import { withReturnPath } from "@/lib/contracts/return-path";
import type { Viewer } from "@/lib/server/accounts/viewer";

/**
 * For a game's or a circle's page that the visitor can't see, whether or not it exists. Someone signed out or a guest
 * may well be one of its players in another browser, so they are offered the ways back in.
 */
export function turnAway(viewer: Viewer | null, path: string): never {
  if (viewer?.username) notFound();
  redirect(withReturnPath("/back", path));
}

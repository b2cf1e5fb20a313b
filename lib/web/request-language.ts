import { cookies, headers } from "next/headers";
import { isLanguage, LANGUAGE_COOKIE, type PageLanguage } from "@/lib/i18n/languages";
import { storeLanguage } from "@/lib/server/accounts/language";
import { log } from "@/lib/server/platform/log";
import { pickLanguage } from "./language";
import { currentViewer } from "./viewer";

/** For pages, layouts and actions. */
export async function currentLanguage(): Promise<PageLanguage> {
  return pickLanguage((await cookies()).get(LANGUAGE_COOKIE)?.value, (await headers()).get("accept-language"));
}

/** Keeps the language that a user reads pages in, for their mail and push. No page is worth failing for it. */
export async function noteLanguage(language: PageLanguage): Promise<void> {
  try {
    const viewer = await currentViewer();
    if (viewer && isLanguage(language)) await storeLanguage(viewer.id, language);
  } catch (err) {
    log.debug({ err }, "A user's language was not stored");
  }
}

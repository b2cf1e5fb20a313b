import { cookies, headers } from "next/headers";
import { LANGUAGE_COOKIE, type PageLanguage } from "@/lib/i18n/languages";
import { pickLanguage } from "./language";

/** For pages, layouts and actions. */
export async function currentLanguage(): Promise<PageLanguage> {
  return pickLanguage((await cookies()).get(LANGUAGE_COOKIE)?.value, (await headers()).get("accept-language"));
}

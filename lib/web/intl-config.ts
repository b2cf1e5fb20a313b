import { getRequestConfig } from "next-intl/server";
import { localeOf } from "@/lib/i18n/languages";
import { catalogueOf } from "@/lib/server/i18n/translator";
import { currentLanguage } from "./request-language";

/** What next-intl asks for on each render. The server knows nobody's zone: `LocalTime` shows times in the browser. */
export default getRequestConfig(async () => {
  const language = await currentLanguage();
  return { locale: localeOf(language), messages: catalogueOf(language), timeZone: "UTC" };
});

// Stands in for next-intl/server, which only works inside Next.
import { createFormatter } from "next-intl";
import { translationsIn } from "@/test/words";

export const getLocale = async () => "en-GB";
export const getTranslations = async (area?: string) => translationsIn("en", area);
export const getFormatter = async () => createFormatter({ locale: "en-GB", timeZone: "UTC" });

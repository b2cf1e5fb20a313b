import type { MetadataRoute } from "next";
import { getLocale, getTranslations } from "next-intl/server";
import { languageOf, languages } from "@/lib/i18n/languages";
import { PLAY_PAGE } from "@/lib/service-worker/pages";
import { themes } from "@/tailwind.config";

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const t = await getTranslations();
  const lang = languageOf(await getLocale());
  return {
    id: "/",
    lang,
    dir: languages[lang].direction,
    name: t("common.appName"),
    short_name: t("site.shortName"),
    description: t("site.description"),
    start_url: "/",
    display: "standalone",
    background_color: themes.light.paper,
    theme_color: themes.light.card,
    categories: ["games"],
    icons: [
      { src: "/icons/icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "/icons/icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "/icons/maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
    shortcuts: [
      { name: t("site.newGame"), url: "/new" },
      { name: t("site.passAndPlay"), url: PLAY_PAGE },
    ],
  };
}

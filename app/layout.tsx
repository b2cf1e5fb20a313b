import type { Metadata, Viewport } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement, ReactNode } from "react";
import { LanguageChoice } from "@/components/i18n/language-choice";
import { BrowserNotice } from "@/components/site/browser-notice";
import { KeepFresh } from "@/components/site/keep-fresh";
import { ReadyOffline } from "@/components/site/ready-offline";
import { TakenOver } from "@/components/ui/taken-over";
import { holdEarlyInput } from "@/lib/client/early-input";
import { QueryProvider } from "@/lib/client/query-provider";
import { languageOf, languages } from "@/lib/i18n/languages";
import { runtime } from "@/lib/server/platform/runtime";
import { currentLanguage, noteLanguage } from "@/lib/web/request-language";
import { themes } from "@/tailwind.config";
import { chooseLanguageAction } from "./actions";
import { InlineScript } from "./inline-script";
import { Messages } from "./messages";
// The error page, the not-found page and every other page use it. Loaded here, it is one copy instead of three.
import "@/components/ui/button";
import "./globals.css";

// Scripts carry a nonce that is new for each request, so no page can be rendered ahead of time.
export const dynamic = "force-dynamic";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations();
  const name = t("common.appName");
  return { title: { default: name, template: `%s · ${name}` }, description: t("site.description") };
}

export const viewport: Viewport = {
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: themes.light.paper },
    { media: "(prefers-color-scheme: dark)", color: themes.dark.paper },
  ],
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactElement> {
  const shown = await currentLanguage();
  await noteLanguage(shown);
  const language = languageOf(shown);
  const { settings, appUrl } = runtime();
  return (
    <html
      lang={language}
      dir={languages[language].direction}
      data-public-url={settings.APP_URL}
      data-network-url={appUrl}
    >
      <body>
        {/* Not metadata, which each navigation replaces: for a moment a page would have two icons, or none. */}
        <link rel="icon" type="image/svg+xml" href="/icon.svg" />
        {/* A game swaps this one in, perhaps with no connection by then. */}
        <link rel="prefetch" href="/icons/your-turn.svg" />
        <InlineScript>{`(${holdEarlyInput})()`}</InlineScript>
        <BrowserNotice />
        <Messages of="everywhere">
          <LanguageChoice choose={chooseLanguageAction}>
            <QueryProvider>{children}</QueryProvider>
          </LanguageChoice>
          <ReadyOffline />
        </Messages>
        <KeepFresh />
        <TakenOver />
      </body>
    </html>
  );
}

import type { Metadata, Viewport } from "next";
import { NextIntlClientProvider } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { QueryProvider } from "@/lib/client/query-provider";
import { languageOf, languages } from "@/lib/i18n/languages";
import { runtime } from "@/lib/server/platform/runtime";
import { currentLanguage } from "@/lib/web/request-language";
import { themes } from "@/tailwind.config";
// The error page, the not-found page and every other page use it. Loaded here, it is one copy instead of three.
import "@/components/ui/button";
import "./globals.css";

// Scripts carry a nonce that is new for each request, so no page can be rendered ahead of time.
export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: "Snakes and Ladders", template: "%s · Snakes and Ladders" },
  description: "Play Snakes and Ladders with friends, together now or a turn at a time.",
};

export const viewport: Viewport = {
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: themes.light.paper },
    { media: "(prefers-color-scheme: dark)", color: themes.dark.paper },
  ],
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactElement> {
  const language = languageOf(await currentLanguage());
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
        <NextIntlClientProvider>
          <QueryProvider>{children}</QueryProvider>
        </NextIntlClientProvider>
      </body>
    </html>
  );
}

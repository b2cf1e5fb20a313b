import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { LanguagePicker } from "@/components/i18n/language-picker";
import { Logo } from "./logo";

/** The header, main column and footer of every page but the game screen. */
export function SiteFrame({ nav, children }: { nav?: ReactNode; children: ReactNode }): ReactElement {
  const t = useTranslations("site");
  return (
    <div className="flex min-h-dvh flex-col">
      <a
        href="#main"
        className="absolute top-2 start-2 z-50 not-focus:-translate-y-24 rounded-control bg-ink px-4 py-3 font-bold text-paper print:hidden"
      >
        {t("skip")}
      </a>
      <header className="bg-card print:hidden">
        <div className="mx-auto flex max-w-5xl items-center justify-between gap-2 px-3 short:py-1 py-2 sm:px-6">
          <Logo />
          {nav}
        </div>
        <div className="squares-strip h-2" />
      </header>
      <main
        id="main"
        data-site
        tabIndex={-1}
        className="mx-auto w-full max-w-5xl grow px-3 pt-5 pb-8 outline-none sm:px-6 sm:pt-8 short:pt-4 print:max-w-none print:p-0"
      >
        {children}
      </main>
      <footer className="flex justify-center pb-4 text-muted print:hidden">
        <LanguagePicker />
      </footer>
    </div>
  );
}

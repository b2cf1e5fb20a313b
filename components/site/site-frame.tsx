import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { LanguagePicker } from "@/components/i18n/language-picker";
import { Link } from "@/components/ui/link";

const logoStyle = "flex min-h-11 shrink-0 items-center gap-2 max-[22.5rem]:gap-1 rounded-control";

function Logo({ leadsHome }: { leadsHome: boolean }): ReactElement {
  const t = useTranslations("site");
  const logo = (
    <>
      {/* biome-ignore lint/performance/noImgElement: an SVG needs no optimising, and next/image would add script */}
      <img src="/icon.svg" alt="" width={40} height={40} className="-rotate-6" />
      <span className="font-display font-semibold text-lg leading-none max-[22.5rem]:text-sm md:text-2xl">
        {t.rich("logo", {
          and: (chunks) => <span className="text-accent-ink">{chunks}</span>,
          line: (chunks) => <span className="max-md:block">{chunks}</span>,
        })}
      </span>
    </>
  );
  if (!leadsHome) return <div className={logoStyle}>{logo}</div>;
  return (
    <Link href="/" aria-label={t("home")} className={logoStyle}>
      {logo}
    </Link>
  );
}

type Props = { nav?: ReactNode; leadsHome?: boolean; children: ReactNode };

/** The header, main column and footer of every page but the game screen. */
export function SiteFrame({ nav, leadsHome = true, children }: Props): ReactElement {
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
          <Logo leadsHome={leadsHome} />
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

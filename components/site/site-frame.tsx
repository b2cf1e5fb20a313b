import type { ReactElement, ReactNode } from "react";
import { Logo } from "./logo";

/** The header and the main column of every page but the game's table. */
export function SiteFrame({ nav, children }: { nav?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <>
      <a
        href="#main"
        className="absolute top-2 left-2 z-50 not-focus:-translate-y-24 rounded-control bg-ink px-4 py-3 font-bold text-paper print:hidden"
      >
        Skip to the content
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
        tabIndex={-1}
        className="mx-auto max-w-5xl px-3 pt-5 pb-12 outline-none sm:px-6 sm:pt-8 short:pt-4 print:max-w-none print:p-0"
      >
        {children}
      </main>
    </>
  );
}

import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";

/** Veils what belongs to an earlier board or wish. The veil waits a moment, so that a quick answer doesn't flicker. */
export function Updating({ stale, children }: { stale: boolean; children: ReactNode }): ReactElement {
  const t = useTranslations("boards");
  return (
    <div aria-busy={stale} className="relative">
      {children}
      {stale && (
        <div className="absolute inset-0 grid place-items-center rounded-xl bg-card/80 starting:opacity-0 transition-opacity delay-200">
          <p className="rounded-full bg-ink px-4 py-2 font-bold text-paper">{t("updating")}</p>
        </div>
      )}
    </div>
  );
}

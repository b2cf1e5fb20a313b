import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";

export function Logo(): ReactElement {
  const t = useTranslations("site");
  return (
    <Link
      href="/"
      prefetch={false}
      aria-label={t("home")}
      className="flex min-h-11 shrink-0 items-center gap-2 max-[22.5rem]:gap-1 rounded-control"
    >
      {/* biome-ignore lint/performance/noImgElement: an SVG needs no optimising, and next/image would add script */}
      <img src="/icon.svg" alt="" width={40} height={40} className="-rotate-6" />
      <span className="font-display font-semibold text-lg leading-none max-[22.5rem]:text-sm md:text-2xl">
        {t.rich("logo", {
          and: (chunks) => <span className="text-accent-ink">{chunks}</span>,
          line: (chunks) => <span className="max-md:block">{chunks}</span>,
        })}
      </span>
    </Link>
  );
}

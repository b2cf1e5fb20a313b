"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { shareUrl } from "@/components/ui/link-reach";
import { useHydrated } from "@/components/ui/use-hydrated";
import { spaceCode } from "@/lib/contracts/join-code";

export function codePath(code: string): string {
  return `/code?c=${code}`;
}

type SignProps = { code: string; path?: string; className?: string };

/** Where to go and what to type there. It takes its size from the text around it. */
export function CodeSign({ code, path = "/code", className = "" }: SignProps): ReactElement {
  const t = useTranslations("groups.code");
  // Only the browser knows the address that others can open.
  const address = useHydrated() ? shareUrl(path).replace(/^https?:\/\//, "") : "…";
  return (
    <div className={`text-center ${className}`}>
      <p className="wrap-anywhere">
        {t.rich("sign", {
          address: () => (
            <bdi dir="ltr" translate="no" className="font-extrabold">
              {address}
            </bdi>
          ),
        })}
      </p>
      <p
        dir="ltr"
        translate="no"
        data-code={code}
        className="select-all whitespace-nowrap font-extrabold text-[2.4em] leading-tight tracking-wider"
      >
        {spaceCode(code)}
      </p>
    </div>
  );
}

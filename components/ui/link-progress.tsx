"use client";

import { useLinkStatus } from "next/link";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { createPortal } from "react-dom";

/**
 * Inside a link: shows a bar across the top of the window while its page loads. A loading.tsx would do too, but it
 * sends status 200 before the page can say "not found".
 */
export function LinkProgress(): ReactElement | null {
  const t = useTranslations("common");
  if (!useLinkStatus().pending) return null;
  return createPortal(
    <div
      role="progressbar"
      aria-label={t("loading")}
      className="fixed inset-x-0 top-0 z-50 h-1.5 origin-left rtl:origin-right animate-progress bg-accent"
    />,
    document.body,
  );
}

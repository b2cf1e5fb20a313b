"use client";

import { useLocale, useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { DAY, HOUR, MINUTE } from "@/lib/contracts/limits";
import { useHydrated } from "./use-hydrated";

const styles = {
  date: { dateStyle: "medium" },
  time: { timeStyle: "short" },
  dateTime: { dateStyle: "medium", timeStyle: "short" },
  exact: { dateStyle: "medium", timeStyle: "medium" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** The browser's own variety of the page's language, if it has one: countries order their dates differently. */
function regional(locale: string): string {
  return navigator.languages.find((tag) => tag.startsWith(`${locale.slice(0, 2)}-`)) ?? locale;
}

type Props = { at: string; format?: keyof typeof styles | "relative"; className?: string };

/**
 * A time in the reader's zone, shown in one form only. "3 hours ago" needs no zone, so it is there from the start. The
 * server can't know a date or a time of day, so its own only holds the place, unseen, until the browser has said it.
 */
export function LocalTime({ at, format = "dateTime", className = "" }: Props): ReactElement {
  const t = useTranslations("common.time");
  const locale = useLocale();
  const hydrated = useHydrated();
  const date = new Date(at);
  const seconds = (date.getTime() - Date.now()) / 1000;
  const size = Math.abs(seconds);
  const needsZone = format !== "relative" || size > 30 * DAY;

  function absolute(style: keyof typeof styles): string {
    return date.toLocaleString(hydrated ? regional(locale) : locale, { ...styles[style], numberingSystem: "latn" });
  }

  function relative(): string {
    if (size < MINUTE) return seconds > 0 ? t("soon") : t("justNow");
    if (needsZone) return t("on", { date: absolute("date") });
    const words = new Intl.RelativeTimeFormat(locale);
    if (size < HOUR) return words.format(Math.trunc(seconds / MINUTE), "minute");
    if (size < 2 * DAY) return words.format(Math.trunc(seconds / HOUR), "hour");
    return words.format(Math.trunc(seconds / DAY), "day");
  }

  return (
    // Hydration keeps the server's text where the two differ, so the key then has it drawn anew.
    <time
      key={String(hydrated)}
      dateTime={at}
      className={needsZone && !hydrated ? `invisible ${className}` : className}
      suppressHydrationWarning
    >
      {format === "relative" ? relative() : absolute(format)}
    </time>
  );
}

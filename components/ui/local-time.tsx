"use client";

import type { ReactElement } from "react";
import { DAY, HOUR, MINUTE } from "@/lib/contracts/limits";
import { useHydrated } from "./use-hydrated";

const styles = {
  date: { dateStyle: "medium" },
  time: { timeStyle: "short" },
  dateTime: { dateStyle: "medium", timeStyle: "short" },
  exact: { dateStyle: "medium", timeStyle: "medium" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

function relative(date: Date): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const size = Math.abs(seconds);
  if (size < MINUTE) return seconds > 0 ? "in a moment" : "just now";
  if (size > 30 * DAY) return `on ${date.toLocaleString(undefined, styles.date)}`;
  const words = new Intl.RelativeTimeFormat("en");
  if (size < HOUR) return words.format(Math.trunc(seconds / MINUTE), "minute");
  if (size < 2 * DAY) return words.format(Math.trunc(seconds / HOUR), "hour");
  return words.format(Math.trunc(seconds / DAY), "day");
}

type Props = { at: string; format?: keyof typeof styles | "relative"; className?: string };

/** A time in the reader's zone. The server doesn't know the zone, so it sends the date alone. */
export function LocalTime({ at, format = "dateTime", className }: Props): ReactElement {
  const hydrated = useHydrated();
  const show = (date: Date): string =>
    format === "relative" ? relative(date) : date.toLocaleString(undefined, styles[format]);
  return (
    <time dateTime={at} className={className}>
      {hydrated ? show(new Date(at)) : at.slice(0, 10)}
    </time>
  );
}

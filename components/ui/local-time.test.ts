import { NextIntlClientProvider } from "next-intl";
import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { catalogueOf } from "@/lib/server/i18n/translator";
import { LocalTime } from "./local-time";

test.each([
  ["relative", "2030-06-15T11:59:30Z", "just now"],
  ["relative", "2030-06-15T09:00:00Z", "3 hours ago"],
  ["relative", "2030-06-18T13:00:00Z", "in 3 days"],
  ["relative", "2030-01-15T12:00:00Z", null],
  ["date", "2030-06-15T09:00:00Z", null],
  ["dateTime", "2030-06-15T09:00:00Z", null],
] as const)("before the scripts load, the %s form of %s shows %j", (format, at, shown) => {
  vi.setSystemTime("2030-06-15T12:00:00Z");
  onTestFinished(() => void vi.useRealTimers());
  const children = createElement(LocalTime, { at, format });
  const html = renderToString(
    createElement(NextIntlClientProvider, { locale: "en-GB", timeZone: "UTC", messages: catalogueOf("en"), children }),
  );
  expect(html.includes("invisible") ? null : html.replace(/<[^>]+>/g, "")).toBe(shown);
});

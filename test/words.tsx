import { createTranslator, NextIntlClientProvider } from "next-intl";
import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { type Language, localeOf } from "@/lib/i18n/languages";
import { catalogueOf } from "@/lib/server/i18n/translator";

function configFor(language: Language) {
  const onError = (error: Error) => {
    throw error;
  };
  return { locale: localeOf(language), messages: catalogueOf(language), timeZone: "UTC", onError };
}

/** A component's HTML. A missing message or argument throws. */
export function renderIn(language: Language, node: ReactNode) {
  return renderToStaticMarkup(<NextIntlClientProvider {...configFor(language)}>{node}</NextIntlClientProvider>);
}

/** What `useTranslations(area)` gives. */
export function translationsIn(language: Language, area?: string) {
  return createTranslator({ ...configFor(language), namespace: area });
}

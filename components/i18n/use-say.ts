import { useLocale, useTranslations } from "next-intl";
import { useCallback } from "react";
import { type Phrase, wordPhrase } from "@/lib/i18n/phrase";

/** Words a phrase or a failure in the page's language. An action's failure arrives with its sentence already made. */
export function useSay(): (phrase: Phrase & { message?: string }) => string {
  const format = useTranslations();
  const locale = useLocale();
  return useCallback((phrase) => phrase.message ?? wordPhrase(phrase, { locale, format }), [locale, format]);
}

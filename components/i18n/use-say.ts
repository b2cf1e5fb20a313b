import { useLocale, useTranslations } from "next-intl";
import { useCallback } from "react";
import { type Phrase, wordPhrase } from "@/lib/i18n/phrase";

/** Words a phrase or a failure in the page's language. An action's failure arrives with its sentence already made. */
export function useSay(): (phrase: Phrase & { message?: string }) => string {
  const format = useTranslations();
  const locale = useLocale();
  return useCallback(
    (phrase) => {
      if (phrase.key.includes(" ")) return phrase.key;
      return phrase.message && phrase.message !== phrase.key ? phrase.message : wordPhrase(phrase, { locale, format });
    },
    [locale, format],
  );
}

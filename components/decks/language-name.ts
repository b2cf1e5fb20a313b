import { useLocale } from "next-intl";
import { useMemo } from "react";

/** Names a deck's language in the reader's own, as it would begin a line. */
export function useLanguageName(): (tag: string) => string {
  const locale = useLocale();
  return useMemo(() => {
    const names = new Intl.DisplayNames(locale, { type: "language", languageDisplay: "standard" });
    return (tag) => (names.of(tag) ?? tag).replace(/^./u, (first) => first.toLocaleUpperCase(locale));
  }, [locale]);
}

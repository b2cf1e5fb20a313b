/** `locale` is what `Intl` is given. Arabic asks for the digits that the board and the dice use. */
export const languages = {
  en: { name: "English", locale: "en-GB", direction: "ltr" },
  es: { name: "Español", locale: "es", direction: "ltr" },
  fr: { name: "Français", locale: "fr", direction: "ltr" },
  de: { name: "Deutsch", locale: "de", direction: "ltr" },
  pt: { name: "Português", locale: "pt", direction: "ltr" },
  hi: { name: "हिन्दी", locale: "hi", direction: "ltr" },
  ar: { name: "العربية", locale: "ar-u-nu-latn", direction: "rtl" },
  zh: { name: "简体中文", locale: "zh-Hans", direction: "ltr" },
} as const;

export type Language = keyof typeof languages;

export const languageCodes = Object.keys(languages) as [Language, ...Language[]];

/** Holds a choice made in the picker. */
export const LANGUAGE_COOKIE = "language";

/** English with every letter accented, in which untranslated text stands out. Only the cookie can ask for it. */
export const PSEUDO_LANGUAGE = "en-XA";

/** What a page can be shown in. */
export type PageLanguage = Language | typeof PSEUDO_LANGUAGE;

export function isLanguage(code: string | undefined): code is Language {
  return languageCodes.some((known) => known === code);
}

/** The language of a tag such as `pt-BR`, or English if it isn't one of ours. */
export function languageOf(tag: string): Language {
  const [code] = tag.split("-");
  return isLanguage(code) ? code : "en";
}

export function localeOf(language: PageLanguage): string {
  // Dates, lists and durations in Greek can't be mistaken for English that was left in the code.
  return language === PSEUDO_LANGUAGE ? "el" : languages[language].locale;
}

import format, { type CompiledMessage, type FormatOptions } from "@eloqnt/icu-minify/format";
import { type Catalogue, catalogues } from "#catalogues";
import { localeOf, type PageLanguage } from "@/lib/i18n/languages";
import { type MessageKey, type Phrase, type Values, type Wording, wordPhrase } from "@/lib/i18n/phrase";

export type Translator = (key: MessageKey, values?: Values) => string;

const options: FormatOptions = {
  formats: { number: { integer: { maximumFractionDigits: 0 }, percent: { style: "percent" } } },
  formatters: {
    getDateTimeFormat: (...given) => new Intl.DateTimeFormat(...given),
    getNumberFormat: (...given) => new Intl.NumberFormat(...given),
    getPluralRules: (...given) => new Intl.PluralRules(...given),
  },
};

const opened: Partial<Record<PageLanguage, Catalogue>> = {};

/** A language takes memory only once somebody reads in it. */
export function catalogueOf(language: PageLanguage): Catalogue {
  const catalogue: Catalogue = opened[language] ?? JSON.parse(catalogues[language]);
  opened[language] = catalogue;
  return catalogue;
}

function wordingIn(language: PageLanguage): Wording {
  const locale = localeOf(language);
  return {
    locale,
    format(key, values) {
      // A `MessageKey` leads through groups to a message, and a message without tags gives a string.
      const message = key.split(".").reduce((group, name) => group[name] as Catalogue, catalogueOf(language));
      return format(message as unknown as CompiledMessage, locale, values, options) as string;
    },
  };
}

/** For sentences made outside React: mail, push and the replies of actions. */
export function translatorFor(language: PageLanguage): Translator {
  const wording = wordingIn(language);
  return (key, values) => wordPhrase({ key, values }, wording);
}

/** For the API, the command line and the log. */
export function inEnglish(phrase: Phrase): string {
  return wordPhrase(phrase, { ...wordingIn("en"), verbatim: true });
}

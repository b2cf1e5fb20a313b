import type { IncomingMessage } from "node:http";
import { match } from "@formatjs/intl-localematcher";
import Negotiator from "negotiator";
import { isLanguage, LANGUAGE_COOKIE, languageCodes, type PageLanguage, PSEUDO_LANGUAGE } from "@/lib/i18n/languages";

/** No browser lists more. */
const MOST_TAGS = 30;

/** The matcher throws on anything else, such as `*` or `en_US`. */
function isWellFormed(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

/** A choice made in the picker, or else the first of the browser's languages that we speak, in whatever variety. */
export function pickLanguage(chosen: string | undefined, accepted: string | null | undefined): PageLanguage {
  if (isLanguage(chosen) || chosen === PSEUDO_LANGUAGE) return chosen;
  const tags = new Negotiator({ headers: { "accept-language": accepted ?? "" } }).languages().slice(0, MOST_TAGS);
  // "lookup" keeps the reader's order, where "best fit" lets a closer match further down win.
  const wanted = match(tags.filter(isWellFormed), languageCodes, "en", { algorithm: "lookup" });
  return isLanguage(wanted) ? wanted : "en";
}

/** For what the server entry answers without Next. */
export function languageOfRequest({ headers }: IncomingMessage): PageLanguage {
  const chosen = headers.cookie?.match(`(?:^|; *)${LANGUAGE_COOKIE}=([^;]+)`)?.[1];
  return pickLanguage(chosen, headers["accept-language"]);
}

import type { IncomingMessage } from "node:http";
import Negotiator from "negotiator";
import { isLanguage, LANGUAGE_COOKIE, languageCodes, type PageLanguage, PSEUDO_LANGUAGE } from "@/lib/i18n/languages";

/** A choice made in the picker, or else the first of the browser's languages that we speak. */
export function pickLanguage(chosen: string | undefined, accepted: string | null | undefined): PageLanguage {
  if (isLanguage(chosen) || chosen === PSEUDO_LANGUAGE) return chosen;
  const wanted = new Negotiator({ headers: { "accept-language": accepted ?? "" } }).language(languageCodes);
  return isLanguage(wanted) ? wanted : "en";
}

/** For what the server entry answers without Next. */
export function languageOfRequest({ headers }: IncomingMessage): PageLanguage {
  const chosen = headers.cookie?.match(`(?:^|; *)${LANGUAGE_COOKIE}=([^;]+)`)?.[1];
  return pickLanguage(chosen, headers["accept-language"]);
}

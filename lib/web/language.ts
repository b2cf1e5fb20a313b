import Negotiator from "negotiator";
import { isLanguage, languageCodes, type PageLanguage, PSEUDO_LANGUAGE } from "@/lib/i18n/languages";

/** A choice made in the picker, or else the first of the browser's languages that we speak. */
export function pickLanguage(chosen: string | undefined, accepted: string | null | undefined): PageLanguage {
  if (isLanguage(chosen) || chosen === PSEUDO_LANGUAGE) return chosen;
  const wanted = new Negotiator({ headers: { "accept-language": accepted ?? "" } }).language(languageCodes);
  return isLanguage(wanted) ? wanted : "en";
}

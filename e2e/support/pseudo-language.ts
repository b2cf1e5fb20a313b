import { expect, type Page } from "@playwright/test";
import { LANGUAGE_COOKIE, PSEUDO_LANGUAGE } from "@/lib/i18n/languages";
import { audit } from "./audit";

/** Text and labels, shown or not, with a word in plain letters. What users wrote is marked `translate="no"`. */
function plainEnglish() {
  const exempt = '[translate="no"], script, noscript, style, code, kbd, textarea';
  const ownWords = new Set(
    [...document.querySelectorAll('[translate="no"]')].flatMap((mark) => mark.textContent?.match(/\p{L}+/gu) ?? []),
  );
  const texts = [...document.querySelectorAll("title, body *")].flatMap((element) => [
    ...["aria-label", "aria-valuetext", "alt", "title", "placeholder"].map((name) => element.getAttribute(name)),
    ...[...element.childNodes].map((node) => (node instanceof Text && !element.closest(exempt) ? node.data : null)),
  ]);
  const isEnglish = (word: string) =>
    /^[a-z]{2,}$/i.test(word) && !ownWords.has(word) && !["JSON", "CSV", "xlsx"].includes(word);
  return [
    ...new Set(
      texts.filter((text) =>
        text
          ?.replace(/https?:\S+/g, "")
          .match(/\p{L}+/gu)
          ?.some(isEnglish),
      ),
    ),
  ];
}

/** Audits a page in the pseudo-language, which is longer than English and accents every letter of a message. */
export async function auditTranslated(page: Page, path: string, name = path) {
  await page.context().addCookies([{ name: LANGUAGE_COOKIE, value: PSEUDO_LANGUAGE, url: process.env.E2E_URL }]);
  await page.goto(path);
  await expect(page).toHaveURL(path);
  await audit(page, name);
  expect.soft(await page.evaluate(plainEnglish), `English left on ${name}`).toEqual([]);
  await page.context().clearCookies({ name: LANGUAGE_COOKIE });
}

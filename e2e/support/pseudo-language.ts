import { expect, type Page } from "@playwright/test";
import { LANGUAGE_COOKIE, PSEUDO_LANGUAGE } from "@/lib/i18n/languages";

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

/** Loads the page again in the pseudo-language, in which every letter that comes from a message is accented. */
export async function expectNoEnglish(page: Page, name: string) {
  await page.context().addCookies([{ name: LANGUAGE_COOKIE, value: PSEUDO_LANGUAGE, url: new URL(page.url()).origin }]);
  await page.reload();
  await expect(page).toHaveTitle(/./);
  expect.soft(await page.evaluate(plainEnglish), `English left on ${name}`).toEqual([]);
  await page.context().clearCookies({ name: LANGUAGE_COOKIE });
}

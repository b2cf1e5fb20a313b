import { expect, type Page } from "@playwright/test";
import axe, { type RunOptions } from "axe-core";

const sizes = [
  { width: 1440, height: 900 },
  { width: 844, height: 390 },
  { width: 390, height: 844 },
  { width: 320, height: 568 },
];

function violations(page: Page, options: RunOptions) {
  return page.evaluate(async (chosen) => {
    const results = await window.axe.run({ ...chosen, resultTypes: ["violations"] });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }, options);
}

async function setTheme(page: Page, colorScheme: "light" | "dark") {
  await page.emulateMedia({ colorScheme });
  await page.evaluate(() => {
    // Ending one can start another, in an element that inherits the colour.
    const transitions = () => document.getAnimations().filter((running) => running instanceof CSSTransition);
    while (transitions().length > 0) for (const running of transitions()) running.finish();
  });
}

/** Controls under 44 px either way. A link in a sentence is exempt, and a label counts as part of its input. */
function smallTargets() {
  const controls = document.querySelectorAll<HTMLInputElement>("a[href], button, summary, select, input, textarea");
  const isLarge = ({ offsetWidth, offsetHeight }: HTMLElement) => Math.min(offsetWidth, offsetHeight) >= 44;
  return [...controls]
    .filter((control) => control.checkVisibility() && control.offsetWidth > 1)
    .filter((control) => getComputedStyle(control).display !== "inline")
    .filter((control) => ![control, ...(control.labels ?? [])].some(isLarge))
    .map((control) => control.outerHTML.slice(0, 300));
}

/** Fields that a browser would fill with their old values after Back. */
function restoredFields() {
  const fields = document.querySelectorAll(
    ":is(input, select, textarea):not([autocomplete], [type=hidden], [type=file])",
  );
  return [...fields].filter((field) => !field.hasAttribute("readonly")).map((field) => field.outerHTML.slice(0, 300));
}

/** Checks the page as it stands: its layout at four sizes, and its accessibility in both themes. */
export async function audit(page: Page, name: string) {
  await expect(page.locator("h1").first()).toBeAttached();
  await expect(page).toHaveTitle(/./);
  await page.evaluate(() => document.fonts.ready);
  for (const size of sizes) {
    await page.setViewportSize(size);
    const overflow = () =>
      page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
    await expect.poll(overflow, `${name} scrolls sideways at ${size.width} px`).toBe(0);
  }
  expect.soft(await page.evaluate(smallTargets), `${name}: touch targets`).toEqual([]);
  expect.soft(await page.evaluate(restoredFields), `${name}: fields without autocomplete`).toEqual([]);

  // A button that sticks to the window's foot would count against whatever happens to be scrolled beneath it.
  await page.evaluate(() => {
    for (const dock of document.querySelectorAll<HTMLElement>("[data-dock]")) dock.style.position = "static";
  });
  await setTheme(page, "light");
  await page.evaluate(axe.source);
  const everyRule = { rules: { "target-size": { enabled: true } } };
  expect.soft(await violations(page, everyRule), `${name} in the light theme`).toEqual([]);

  // A theme changes only colours. The wide window shows what a phone folds away.
  await page.setViewportSize(sizes[0]);
  await setTheme(page, "dark");
  const colourRules = { runOnly: ["color-contrast", "link-in-text-block"] };
  expect.soft(await violations(page, colourRules), `${name} in the dark theme`).toEqual([]);
}

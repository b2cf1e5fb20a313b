import type { Page } from "@playwright/test";

/** Leads to loopback, but unlike localhost it is not a secure context. */
export const HOME_NETWORK_HOST = "family-pc.test";

/**
 * The page's next action reaches the server, but neither its reply nor its cookies come back.
 * `sending` waits for an action whose input has that text.
 */
export async function loseNextReply(page: Page, sending = "") {
  const context = page.context();
  let lost = false;
  await page.route("**/*", async (route) => {
    const request = route.request();
    if (lost || !request.headers()["next-action"] || !(request.postData() ?? "").includes(sending))
      return route.fallback();
    lost = true;
    const cookies = await context.cookies();
    await route.fetch();
    await context.clearCookies();
    await context.addCookies(cookies);
    await route.abort();
  });
}

/** Keeps the page's script files back, or those whose source passes `which`, until the function it gives is called. */
export async function holdScripts(page: Page, which?: (source: string) => boolean) {
  let letIn = () => {};
  const allowed = new Promise<void>((resolve) => (letIn = resolve));
  await page.route("**/*.js", async (route) => {
    if (!which || which(await (await route.fetch()).text())) await allowed;
    await route.continue();
  });
  return letIn;
}

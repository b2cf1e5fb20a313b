import type { Page } from "@playwright/test";

/** The page's next action reaches the server, but neither its reply nor its cookies come back. */
export async function loseNextReply(page: Page) {
  const context = page.context();
  let lost = false;
  await page.route("**/*", async (route) => {
    if (lost || !route.request().headers()["next-action"]) return route.fallback();
    lost = true;
    const cookies = await context.cookies();
    await route.fetch();
    await context.clearCookies();
    await context.addCookies(cookies);
    await route.abort();
  });
}

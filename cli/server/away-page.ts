import type { IncomingMessage, ServerResponse } from "node:http";
import { connection } from "@/db/client";
import { languageOf, languages, type PageLanguage } from "@/lib/i18n/languages";
import { translatorFor } from "@/lib/server/i18n/translator";
import { canRead } from "@/lib/server/platform/health";
import { OFFLINE_PAGE, PLAY_PAGE } from "@/lib/service-worker/pages";
import { languageOfRequest } from "@/lib/web/language";
import { themes } from "@/tailwind.config";

const RETRY_SECONDS = "2";

const colours = ({ paper, ink }: typeof themes.light): string => `body{background:${paper};color:${ink}}`;

function pageIn(language: PageLanguage): string {
  const t = translatorFor(language);
  const lang = languageOf(language);
  return `<!doctype html>
<html lang="${lang}" dir="${languages[lang].direction}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<link rel="icon" href="/icon.svg">
<title>${t("site.trouble.backSoon")} · ${t("common.appName")}</title>
<style>
body{margin:0;min-height:100dvh;display:grid;place-items:center;text-align:center;font:1.125rem/1.5 ui-rounded,system-ui,sans-serif}
main{max-width:26rem;padding:1.5rem}
h1{font-size:1.75rem;line-height:1.2}
${colours(themes.light)}
@media (prefers-color-scheme:dark){${colours(themes.dark)}}
</style>
<main>
<img src="/icon.svg" alt="" width="88" height="88">
<h1>${t("site.trouble.database.title")}</h1>
<p>${t("site.trouble.stillSignedIn")}</p>
</main>
</html>`;
}

/** A page being opened. Navigation inside an open page has its own way of saying so, in app/error.tsx. */
export function needsOutageCheck({ method, url = "/", headers }: IncomingMessage): boolean {
  const isPage = method === "GET" && !headers.rsc && !/^\/(api\/|_next\/|[^?]*\.\w+(\?|$))/.test(url);
  // Playing on one device needs no database.
  return isPage && url !== PLAY_PAGE && url !== OFFLINE_PAGE && connection().kind === "postgres";
}

/** Next would answer 500 with a page that needs scripts to explain itself. Returns whether it answered. */
export async function answerIfAway(response: ServerResponse): Promise<boolean> {
  if (await canRead()) return false;
  const headers = { "retry-after": RETRY_SECONDS, refresh: RETRY_SECONDS, "cache-control": "no-store" };
  response
    .writeHead(503, { "content-type": "text/html; charset=utf-8", ...headers })
    .end(pageIn(languageOfRequest(response.req)));
  return true;
}

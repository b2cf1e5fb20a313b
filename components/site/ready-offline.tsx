"use client";

import { useLocale } from "next-intl";
import { useEffect } from "react";
import { OFFLINE_PAGE, PLAY_PAGE } from "@/lib/service-worker/pages";

async function isInThisLanguage(path: string): Promise<boolean> {
  const kept = await (await caches.match(path, { ignoreVary: true }))?.text();
  return kept?.includes(`<html lang="${document.documentElement.lang}"`) ?? false;
}

/** A worker fetches its pages as it installs. It needs them again in a new language, and the fonts that this one uses. */
async function prepare(): Promise<void> {
  await navigator.serviceWorker.register("/sw.js");
  const [{ active }] = await Promise.all([navigator.serviceWorker.ready, document.fonts.ready]);
  const urlsToCache = performance
    .getEntriesByType("resource")
    .flatMap(({ name }) => (name.endsWith(".woff2") ? name : []));
  for (const path of [PLAY_PAGE, OFFLINE_PAGE]) if (!(await isInThisLanguage(path))) urlsToCache.push(path);
  active?.postMessage({ type: "CACHE_URLS", payload: { urlsToCache } });
}

/** Starts the service worker, so that one visit to any page is enough to play with no network. */
export function ReadyOffline(): null {
  const locale = useLocale();
  // biome-ignore lint/correctness/useExhaustiveDependencies: it reads the language from the document
  useEffect(() => {
    // Plain HTTP has no service workers, and a private window may refuse one.
    if (navigator.onLine) prepare().catch(() => null);
  }, [locale]);
  return null;
}

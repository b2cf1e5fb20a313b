import { CacheFirst, NavigationRoute, NetworkFirst, type PrecacheEntry, Serwist } from "serwist";
import { OFFLINE_PAGE, PLAY_PAGE } from "./pages";

declare const self: ServiceWorkerGlobalScope;

/** A build, and the files of it that the kept pages need. */
export type Release = { id: string; files: PrecacheEntry[] };

/** A train's network neither works nor fails. */
const PATIENCE_SECONDS = 3;

const OWN_CACHE = "pages-";

/** Keeps two pages, which say nothing of whoever is signed in, and their files. Nothing else is ever stored. */
export function workOffline({ id, files }: Release): void {
  const cacheName = `${OWN_CACHE}${id}`;
  const matchOptions = { ignoreSearch: true, ignoreVary: true };
  const keptPages = new NetworkFirst({
    cacheName,
    matchOptions,
    networkTimeoutSeconds: PATIENCE_SECONDS,
    plugins: [
      {
        cacheKeyWillBeUsed: async ({ request }) => new URL(request.url).pathname,
        // A proxy with nothing behind it answers too.
        fetchDidSucceed: async ({ response }) => (response.status < 500 ? response : Promise.reject(response)),
      },
    ],
  });
  const serwist = new Serwist({
    precacheEntries: files,
    precacheOptions: {
      // A web worker takes its address from the response, and Turbopack's reads its settings from the address's fragment.
      plugins: [{ handlerWillRespond: async ({ response }) => new Response(response.body, response) }],
    },
    clientsClaim: true,
    navigationPreload: true,
    disableDevLogs: true,
    runtimeCaching: [
      {
        matcher: ({ url }) => [PLAY_PAGE, OFFLINE_PAGE].includes(url.pathname) && !url.searchParams.has("_rsc"),
        handler: keptPages,
      },
      { matcher: ({ url }) => url.pathname.endsWith(".woff2"), handler: new CacheFirst({ cacheName }) },
    ],
  });

  async function pageOrOffline({ request, event }: { request: Request; event: ExtendableEvent }): Promise<Response> {
    try {
      return (await (event as FetchEvent).preloadResponse) ?? (await fetch(request));
    } catch {
      return (await caches.match(OFFLINE_PAGE, { cacheName, ...matchOptions })) ?? Response.error();
    }
  }
  serwist.registerRoute(new NavigationRoute(pageOrOffline));

  self.addEventListener("install", (event) => {
    event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll([PLAY_PAGE, OFFLINE_PAGE])));
  });
  // Serwist drops the files of earlier releases itself.
  self.addEventListener("activate", (event) => {
    const outdated = (name: string): boolean => name.startsWith(OWN_CACHE) && name !== cacheName;
    event.waitUntil(
      caches.keys().then((names) => Promise.all(names.filter(outdated).map((name) => caches.delete(name)))),
    );
  });
  serwist.addEventListeners();
}

// The service worker, served at /sw.js.
import { type Release, workOffline } from "./offline";
import { showAlerts } from "./push";

declare const self: ServiceWorkerGlobalScope;

/** The server puts it in front of this script, so that each release is a new worker. Null in development. */
declare const RELEASE: Release | null;

self.addEventListener("install", () => self.skipWaiting());
showAlerts();
if (RELEASE) workOffline(RELEASE);

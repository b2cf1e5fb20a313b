// Shows push alerts. It caches nothing, so it can never serve an old build.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title, body, path, lang, dir } = event.data.json();
  // The tag makes a newer alert about a game replace the older one.
  const options = { body, lang, dir, tag: path, renotify: true, icon: "/icons/icon-192.png", data: { path } };
  event.waitUntil(self.registration.showNotification(title, options));
});

async function renew({ oldSubscription: old, newSubscription }) {
  if (!old) return;
  const next = newSubscription ?? (await self.registration.pushManager.subscribe(old.options));
  await fetch("/api/v1/push/renewals", { method: "POST", body: JSON.stringify({ old, next }) });
}

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));

async function showGame(path) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((tab) => new URL(tab.url).pathname === path);
  await (open ? open.focus() : self.clients.openWindow(path));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showGame(event.notification.data.path));
});

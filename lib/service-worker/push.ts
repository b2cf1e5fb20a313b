declare const self: ServiceWorkerGlobalScope;

async function renew({ oldSubscription: old, newSubscription }: PushSubscriptionChangeEvent): Promise<void> {
  if (!old) return;
  const next = newSubscription ?? (await self.registration.pushManager.subscribe(old.options));
  await fetch("/api/v1/push/renewals", { method: "POST", body: JSON.stringify({ old, next }) });
}

async function showGame(path: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((tab) => new URL(tab.url).pathname === path);
  await (open ? open.focus() : self.clients.openWindow(path));
}

export function showAlerts(): void {
  self.addEventListener("push", (event) => {
    if (!event.data) return;
    const { title, body, path, lang, dir } = event.data.json();
    // The tag makes a newer alert about a game replace the older one.
    const options = { body, lang, dir, tag: path, renotify: true, icon: "/icons/icon-192.png", data: { path } };
    event.waitUntil(self.registration.showNotification(title, options));
  });

  self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));

  self.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(showGame(event.notification.data.path));
  });
}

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

/** The count on the installed app's icon, where the browser has one. */
async function showCount(waiting: number | undefined): Promise<void> {
  if (waiting !== undefined) await self.navigator.setAppBadge?.(waiting).catch(() => {});
}

/** The server makes the roll at most once. If it refuses, or there is more to do, the game opens. */
async function rollOrShow(roll: object, path: string): Promise<void> {
  const reply = await fetch("/api/v1/push/rolls", { method: "POST", body: JSON.stringify(roll) }).catch(() => null);
  const { open = true, waiting } = reply?.ok ? await reply.json() : {};
  await Promise.all([showCount(waiting), open && showGame(path)]);
}

export function showAlerts(): void {
  self.addEventListener("push", (event) => {
    if (!event.data) return;
    const { title, body, path, lang, dir, tag = path, waiting, roll } = event.data.json();
    const actions = roll ? [{ action: "roll", title: roll.label }] : [];
    // The tag makes a newer alert about a game replace the older one.
    const options = {
      body,
      lang,
      dir,
      tag,
      renotify: true,
      icon: "/icons/icon-192.png",
      actions,
      data: { path, roll },
    };
    event.waitUntil(Promise.all([self.registration.showNotification(title, options), showCount(waiting)]));
  });

  self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));

  self.addEventListener("notificationclick", (event) => {
    event.notification.close();
    const { path, roll } = event.notification.data;
    event.waitUntil(event.action === "roll" ? rollOrShow(roll, path) : showGame(path));
  });
}

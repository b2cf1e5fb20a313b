import type { PushSubscriptionInput } from "@/lib/contracts/notifications";
import { fail, ok, type Result } from "@/lib/contracts/result";

export type PushSupport = "ready" | "blocked" | "needs-https" | "needs-home-screen" | "none";

export function pushSupport(): PushSupport {
  if (!window.isSecureContext) return "needs-https";
  if ("serviceWorker" in navigator && "PushManager" in window && "Notification" in window) {
    return Notification.permission === "denied" ? "blocked" : "ready";
  }
  // An iPhone or iPad offers push only to a site on its Home Screen. An iPad calls itself a Mac.
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1
    ? "needs-home-screen"
    : "none";
}

/** Call it straight from a press: browsers ask for permission only then. */
export async function subscribeToPush(publicKey: string): Promise<Result<PushSubscriptionInput>> {
  if ((await Notification.requestPermission()) !== "granted") {
    return fail("forbidden", "settings.push.denied");
  }
  try {
    await navigator.serviceWorker.register("/sw.js");
    const { pushManager } = await navigator.serviceWorker.ready;
    // An earlier subscription may be for another key, and would refuse to be replaced.
    await (await pushManager.getSubscription())?.unsubscribe();
    const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
    const { keys } = subscription.toJSON();
    return ok({ endpoint: subscription.endpoint, keys: { p256dh: keys?.p256dh ?? "", auth: keys?.auth ?? "" } });
  } catch {
    return fail("unavailable", "settings.push.unreachable");
  }
}

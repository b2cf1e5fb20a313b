import { pushRenewalInput } from "@/lib/contracts/notifications";
import type { Endpoint } from "./endpoint";

export const notificationsApi = {
  unsubscribe: {
    method: "POST",
    path: "/api/v1/unsubscribe/{token}",
    summary: "Stop mail about games: the one-click address in each mail's List-Unsubscribe header",
    open: true,
    status: 204,
  },
  unsubscribePage: {
    method: "GET",
    path: "/api/v1/unsubscribe/{token}",
    summary: "For a mail program without one-click: redirects to the page that asks before stopping mail",
    open: true,
    status: 303,
  },
  renewPush: {
    method: "POST",
    path: "/api/v1/push/renewals",
    summary: "For the service worker: swap a push subscription that the browser has replaced",
    open: true,
    body: pushRenewalInput,
    status: 204,
  },
} as const satisfies Record<string, Endpoint>;

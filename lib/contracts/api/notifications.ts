import type { Endpoint } from "./endpoint";

export const notificationsApi = {
  unsubscribe: {
    method: "POST",
    path: "/api/v1/unsubscribe/{token}",
    summary: "Stop mail about games: the one-click address in each mail's List-Unsubscribe header",
    open: true,
    status: 204,
  },
} as const satisfies Record<string, Endpoint>;

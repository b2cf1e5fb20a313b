import type { outbox } from "@/db/schema/notifications";
import { DAY, MINUTE } from "@/lib/contracts/limits";
import type { Language } from "@/lib/i18n/languages";

export type OutboxRow = typeof outbox.$inferSelect;

/** Longer than any send may take. If a server dies with a claim, another takes the row up after this. */
export const CLAIM_SECONDS = 2 * MINUTE;

/** What became of a row: sent or no longer worth sending, or held until a moment. A failure to send throws. */
export type DeliveryResult = "done" | { holdUntil: Date };

/** `path` is where it leads, from the site's root. */
export type AlertText = { title: string; body: string; path: string; language: Language };

/** Retry-After is a number of seconds or a date. */
export function secondsAskedFor(retryAfter = ""): number {
  const seconds = /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1000;
  return seconds > 0 ? Math.min(Math.ceil(seconds), DAY) : 0;
}

/** A failure to send, from a service that has said how long to leave it alone. */
export class AskedToWait extends Error {
  constructor(readonly seconds: number) {
    super(`The service asked for a wait of ${seconds} seconds`);
  }
}

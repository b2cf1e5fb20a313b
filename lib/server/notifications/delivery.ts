import type { outbox } from "@/db/schema/notifications";
import type { Language } from "@/lib/i18n/languages";

export type OutboxRow = typeof outbox.$inferSelect;

/** What became of a row: sent or no longer worth sending, or held until a moment. A failure to send throws. */
export type Outcome = "done" | { holdUntil: Date };

/** `path` is where it leads, from the site's root. */
export type Notice = { title: string; body: string; path: string; language: Language };

/** A failure to send, from a service that has said how long to leave it alone. */
export class AskedToWait extends Error {
  constructor(readonly seconds: number) {
    super(`The service asked for a wait of ${seconds} seconds`);
  }
}

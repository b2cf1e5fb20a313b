import type { outbox } from "@/db/schema/notifications";

export type OutboxRow = typeof outbox.$inferSelect;

/** What became of a row: sent or no longer worth sending, or held until a moment. A failure to send throws. */
export type Outcome = "done" | { holdUntil: Date };

/** `path` is where it leads, from the site's root. */
export type Notice = { title: string; body: string; path: string };

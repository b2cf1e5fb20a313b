import { useSyncExternalStore } from "react";

/** What stands between this tab and the games, going by the latest read. */
export type Trouble = "offline" | "unreachable" | "database";

const POLL_MS = { troubled: 2000, plain: 2000, streaming: 15_000, hidden: 20_000 };

const link: { trouble: Trouble | null; streaming: boolean } = { trouble: null, streaming: false };
const listeners = new Set<() => void>();

export function reportTrouble(trouble: Trouble | null): void {
  if (link.trouble === trouble) return;
  link.trouble = trouble;
  for (const listener of listeners) listener();
}

/** Gives whether that was news. */
export function reportStreaming(streaming: boolean): boolean {
  const changed = link.streaming !== streaming;
  link.streaming = streaming;
  return changed;
}

/** The tab is in view and the server can be reached, but no stream brings news. */
export function isOnlyPolling(): boolean {
  return !document.hidden && !link.trouble && !link.streaming;
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useTrouble(): Trouble | null {
  return useSyncExternalStore(
    subscribe,
    () => link.trouble,
    () => null,
  );
}

function pollInterval(): number {
  if (typeof document === "undefined" || document.hidden) return POLL_MS.hidden;
  if (link.trouble) return POLL_MS.troubled;
  return link.streaming ? POLL_MS.streaming : POLL_MS.plain;
}

/** Polling is always correct, and the stream only makes it prompt. A hidden tab polls so that its title stays true. */
export const polling = { refetchInterval: pollInterval, refetchIntervalInBackground: true };

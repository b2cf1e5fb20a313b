import { type QueryClient, useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { apiUrl } from "./read";
import { refresh } from "./refresh";
import { openStream, type StreamHandlers } from "./stream";
import { takeUpdate } from "./updates";

const listeners = new Set<() => Partial<StreamHandlers>>();

function tellAll(tell: (handlers: Partial<StreamHandlers>) => void): void {
  for (const listener of listeners) tell(listener());
}

/** Any game that the tab holds is kept up to date here. Everything else listens through `useStreamEvents`. */
export function handlersFor(client: QueryClient): StreamHandlers {
  return {
    patch: (event) => {
      takeUpdate(client, event);
      tellAll(({ patch }) => patch?.(event));
    },
    hint: (event) => {
      takeUpdate(client, event);
      tellAll(({ hint }) => hint?.(event));
    },
    gap: () => {
      void refresh(client, ["game"]);
      tellAll(({ gap }) => gap?.());
    },
    chat: (event) => tellAll(({ chat }) => chat?.(event)),
    changed: (event) => tellAll(({ changed }) => changed?.(event)),
  };
}

const streams = new Map<string, { users: number; close: () => void }>();

/** Keeps the stream open for as long as the caller is on screen. All callers share one. */
export function useLiveUpdates(watch?: string): void {
  const client = useQueryClient();
  useEffect(() => {
    const url = apiUrl("/stream", { watch });
    const stream = streams.get(url) ?? { users: 0, close: openStream(url, handlersFor(client)) };
    streams.set(url, stream);
    stream.users++;
    return () => {
      if (--stream.users > 0) return;
      streams.delete(url);
      stream.close();
    };
  }, [client, watch]);
}

/** Hears the stream that the page has open. */
export function useStreamEvents(handlers: Partial<StreamHandlers>): void {
  const latest = useEffectEvent(() => handlers);
  useEffect(() => {
    const listener = (): Partial<StreamHandlers> => latest();
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
}

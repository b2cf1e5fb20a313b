import { type QueryClient, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import type { Game, Hint } from "@/lib/contracts/game";
import { reportStreaming } from "./connection";
import { gameKey } from "./game-query";
import { gamesKey } from "./games-query";
import { apiUrl } from "./read";
import { refresh } from "./refresh";

const RETRY_MS = { first: 500, longest: 20_000 };

function takeHint(client: QueryClient, { gameId, version }: Hint): void {
  const held = client.getQueryData<Game>(gameKey(gameId));
  if (held && held.version < version) void refresh(client, gameKey(gameId));
  void refresh(client, gamesKey);
}

function catchUp(client: QueryClient): void {
  void refresh(client, ["game"]);
  void refresh(client, gamesKey);
}

/** Holds a stream open while the tab is visible, since a browser allows a site only six connections. */
export function openStream(client: QueryClient, url: string): () => void {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function drop(): void {
    clearTimeout(timer);
    source?.close();
    reportStreaming(false);
  }

  function connect(): void {
    drop();
    if (document.hidden) return;
    source = new EventSource(url);
    source.onmessage = (event) => takeHint(client, JSON.parse(event.data));
    source.onopen = () => {
      failures = 0;
      reportStreaming(true);
      catchUp(client);
    };
    // An EventSource gives up for good after one bad status, so the retries are ours.
    source.onerror = () => {
      drop();
      // This read finds out what is wrong, and sets polling back to its quick pace.
      if (failures === 0) catchUp(client);
      const wait = Math.min(RETRY_MS.first * 2 ** failures++, RETRY_MS.longest);
      // Spread out, so that a restarted server isn't met by every tab at once.
      timer = setTimeout(connect, wait * (0.5 + Math.random()));
    };
  }

  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("visibilitychange", connect, { signal });
  window.addEventListener("online", connect, { signal });
  window.addEventListener("offline", () => catchUp(client), { signal });
  connect();
  return () => {
    listening.abort();
    drop();
  };
}

const streams = new Map<string, { users: number; close: () => void }>();

/** Makes this tab's queries refetch as soon as a game changes. All callers share one stream. */
export function useLiveUpdates(watch?: string): void {
  const client = useQueryClient();
  useEffect(() => {
    const url = apiUrl("/stream", { watch });
    const stream = streams.get(url) ?? { users: 0, close: openStream(client, url) };
    streams.set(url, stream);
    stream.users++;
    return () => {
      if (--stream.users > 0) return;
      streams.delete(url);
      stream.close();
    };
  }, [client, watch]);
}

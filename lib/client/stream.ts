import { BEAT_MS, type StreamEvents } from "@/lib/contracts/stream";
import { reportStreaming } from "./connection";

/** `gap` says that events may have been missed, so whatever is on screen should be read again. */
export type StreamHandlers = { [Name in Exclude<keyof StreamEvents, "beat">]: (event: StreamEvents[Name]) => void } & {
  gap: () => void;
};

const RETRY_MS = { first: 500, longest: 20_000 };
const LATE_BEAT_MS = BEAT_MS * 1.4;
/** A connection can die without either end being told. */
const DEAD_MS = BEAT_MS * 8;

/** Holds a stream open while the tab is visible, since a browser allows a site only six connections. */
export function openStream(url: string, { gap, ...handlers }: StreamHandlers): () => void {
  let source: EventSource | undefined;
  let timers: ReturnType<typeof setTimeout>[] = [];
  let failures = 0;
  let beatAt: number | undefined;

  function clearTimers(): void {
    for (const timer of timers) clearTimeout(timer);
    timers = [];
  }

  function drop(): void {
    clearTimers();
    source?.close();
    reportStreaming(false);
  }

  /** The read sets polling back to its quick pace. */
  function distrust(): void {
    if (reportStreaming(false)) gap();
  }

  function awaitBeat(): void {
    clearTimers();
    timers = [setTimeout(distrust, LATE_BEAT_MS), setTimeout(connect, DEAD_MS)];
  }

  /** Only a beat on time counts. A proxy that holds events back lets them through late, and several at once. */
  function hearBeat(openedAt: number): void {
    const now = performance.now();
    const [earliest, latest] =
      beatAt === undefined ? [0, openedAt + BEAT_MS / 2] : [beatAt + BEAT_MS / 2, beatAt + LATE_BEAT_MS];
    if (now >= earliest && now <= latest) reportStreaming(true);
    else distrust();
    beatAt = now;
    awaitBeat();
  }

  function connect(): void {
    drop();
    if (document.hidden) return;
    const openedAt = performance.now();
    beatAt = undefined;
    source = new EventSource(url);
    for (const [name, handle] of Object.entries(handlers)) {
      source.addEventListener(name, ({ data }) => handle(JSON.parse(data)));
    }
    source.addEventListener("beat", () => hearBeat(openedAt));
    source.onopen = () => {
      failures = 0;
      gap();
    };
    // An EventSource gives up for good after one bad status, so the retries are ours.
    source.onerror = () => {
      drop();
      // This read finds out what is wrong.
      if (failures === 0) gap();
      const wait = Math.min(RETRY_MS.first * 2 ** failures++, RETRY_MS.longest);
      // Spread out, so that a restarted server isn't met by every tab at once.
      timers = [setTimeout(connect, wait * (0.5 + Math.random()))];
    };
    awaitBeat();
  }

  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("visibilitychange", connect, { signal });
  window.addEventListener("online", connect, { signal });
  window.addEventListener("offline", gap, { signal });
  connect();
  return () => {
    listening.abort();
    drop();
  };
}

import { type QueryClient, QueryObserver } from "@tanstack/react-query";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BEAT_MS } from "@/lib/contracts/stream";
import { polling } from "./connection";
import { gameKey } from "./game-query";
import { handlersFor } from "./live-updates";
import { makeQueryClient } from "./query-provider";
import { openStream } from "./stream";

let sources: (EventTarget & { open: boolean; onopen; onerror })[];
let client: QueryClient;
let answers: ((game: { version: number }) => void)[];
let stop: () => void;
const tab = Object.assign(new EventTarget(), { hidden: false });

const openSources = () => sources.filter(({ open }) => open);
const emit = (name: string, data: unknown = null) =>
  openSources()[0].dispatchEvent(new MessageEvent(name, { data: JSON.stringify(data) }));
const hint = (version: number) => emit("hint", { gameId: "game", version });
const patch = (follows: number, changes = {}) =>
  emit("patch", { gameId: "game", follows, changes: { version: follows + 1, ...changes }, seats: [], moves: [] });
const version = () => client.getQueryData(gameKey("game")).version;

function setHidden(hidden: boolean) {
  tab.hidden = hidden;
  tab.dispatchEvent(new Event("visibilitychange"));
}

beforeEach(() => {
  vi.useFakeTimers();
  [sources, answers, tab.hidden] = [[], [], false];
  vi.stubGlobal("document", tab);
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal(
    "EventSource",
    class extends EventTarget {
      open = sources.push(this) > 0;
      close() {
        this.open = false;
      }
    },
  );
  client = makeQueryClient();
  new QueryObserver(client, {
    queryKey: gameKey("game"),
    queryFn: () => new Promise((resolve) => answers.push(resolve)),
    initialData: { version: 1, seats: [], fairness: { seed: null } },
    refetchOnMount: false,
  }).subscribe(() => {});
  stop = openStream("/stream", handlersFor(client));
});

afterEach(() => {
  stop();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("a burst of hints makes two reads, the second begun after the last hint", async () => {
  hint(1);
  expect(answers).toHaveLength(0);
  for (let version = 2; version <= 30; version++) hint(version);
  expect(answers).toHaveLength(1);
  answers[0]({ version: 2 });
  await vi.advanceTimersByTimeAsync(10);
  answers[1]({ version: 30 });
  await vi.advanceTimersByTimeAsync(10);
  expect(answers).toHaveLength(2);
});

test("a hidden tab drops its stream, and catches up when it is shown again", () => {
  setHidden(true);
  expect(openSources()).toHaveLength(0);
  setHidden(false);
  expect(openSources()).toHaveLength(1);
  openSources()[0].onopen();
  expect(answers).toHaveLength(1);
});

test("polling speeds up when the stream fails, and a failing stream is tried for ever", async () => {
  emit("beat");
  const whileStreaming = polling.refetchInterval();
  for (let failures = 0; failures < 12; failures++) {
    openSources()[0].onerror();
    expect(polling.refetchInterval()).toBeLessThan(whileStreaming);
    await vi.advanceTimersByTimeAsync(30_000);
    expect(openSources()).toHaveLength(1);
  }
});

test("a patch that follows on is applied, an old one is ignored, and only a gap is fetched", () => {
  patch(1);
  patch(2);
  patch(1);
  expect([version(), answers.length]).toEqual([3, 0]);
  patch(4);
  expect([version(), answers.length]).toEqual([3, 1]);
});

test("the patch that ends a game shows at once, and the seed is fetched after it", () => {
  patch(1, { status: "finished" });
  expect([version(), answers.length]).toEqual([2, 1]);
});

test("polling is slow only while beats arrive on time", async () => {
  const quick = polling.refetchInterval();
  openSources()[0].onopen();
  expect(polling.refetchInterval(), "the headers alone").toBe(quick);
  for (let beats = 0; beats < 3; beats++) {
    emit("beat");
    await vi.advanceTimersByTimeAsync(BEAT_MS);
    expect(polling.refetchInterval()).toBeGreaterThan(quick);
  }
  await vi.advanceTimersByTimeAsync(BEAT_MS);
  expect(polling.refetchInterval(), "a beat is missing").toBe(quick);
  emit("beat");
  emit("beat");
  expect(polling.refetchInterval(), "two that were held back").toBe(quick);
  await vi.advanceTimersByTimeAsync(BEAT_MS);
  emit("beat");
  expect(polling.refetchInterval()).toBeGreaterThan(quick);
});

test("a stream that stays silent is replaced", async () => {
  const [first] = openSources();
  await vi.advanceTimersByTimeAsync(10 * BEAT_MS);
  expect(openSources()).toHaveLength(1);
  expect(openSources()).not.toContain(first);
});

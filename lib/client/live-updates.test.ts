import { QueryObserver } from "@tanstack/react-query";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { polling } from "./connection";
import { gameKey } from "./game-query";
import { openStream } from "./live-updates";
import { makeQueryClient } from "./query-provider";

let sources: { open: boolean; onopen; onerror; onmessage }[];
let answers: ((game: { version: number }) => void)[];
let stop: () => void;
const tab = Object.assign(new EventTarget(), { hidden: false });

const openSources = () => sources.filter(({ open }) => open);
const hint = (version: number) => openSources()[0].onmessage({ data: JSON.stringify({ gameId: "game", version }) });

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
    class {
      open = sources.push(this) > 0;
      close() {
        this.open = false;
      }
    },
  );
  const client = makeQueryClient();
  new QueryObserver(client, {
    queryKey: gameKey("game"),
    queryFn: () => new Promise((resolve) => answers.push(resolve)),
    initialData: { version: 1 },
    refetchOnMount: false,
  }).subscribe(() => {});
  stop = openStream(client, "/stream");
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
  await vi.runAllTimersAsync();
  answers[1]({ version: 30 });
  await vi.runAllTimersAsync();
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

test("polling slows down while the stream is up, and a failing stream is tried for ever", async () => {
  openSources()[0].onopen();
  const whileStreaming = polling.refetchInterval();
  for (let failures = 0; failures < 12; failures++) {
    openSources()[0].onerror();
    expect(polling.refetchInterval()).toBeLessThan(whileStreaming);
    await vi.advanceTimersByTimeAsync(30_000);
    expect(openSources()).toHaveLength(1);
  }
});

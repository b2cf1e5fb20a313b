import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { startGame } from "@/test/api";
import { type Server, startServer, temporaryFolder } from "@/test/processes/server";
import { gameAction, newPlayer, type Player } from "./browser";
import type { Figures } from "./section";
import { type Load, loads, longRoad, type Repeated } from "./stall-loads";
import { millisecondsOf, percentile, times } from "./statistics";

const ROLLS = 60;
/** Downloads that are still going after this many rolls are given up. */
const MOST_ROLLS = 300;
const BETWEEN_ROLLS_MS = 150;
/** A load is sent on this many connections, one request after another. */
const CONNECTIONS = 4;
/** A request's cost is the mean of this many, or of as many as are begun in this time. */
const COSTING = { requests: 10, ms: 2000 };
/** As multiples of the idle p90. */
const GOALS = { p90: 3, longest: 10 };

type Measures = Record<string, number>;

/** The first number that `pattern` finds in one of Linux's files about the server. Other systems have none. */
function fromProc({ pid }: Server, file: string, pattern: RegExp): number {
  const path = `/proc/${pid}/${file}`;
  return existsSync(path) ? Number(readFileSync(path, "utf8").match(pattern)?.[1]) : Number.NaN;
}

function mainThreadMs(server: Server): number {
  return fromProc(server, `task/${server.pid}/schedstat`, /(\d+)/) / 1e6;
}

/** What one request costs when it is alone. Unlike a wait, this hardly depends on how busy the machine is. */
async function costOf(server: Server, repeated: Repeated): Promise<Measures> {
  const request = (): Promise<number> => repeated().catch(() => 0);
  const replyKb = (await request()) / 1024;
  const [before, end] = [mainThreadMs(server), performance.now() + COSTING.ms];
  let made = 0;
  for (; made < COSTING.requests && performance.now() < end; made++) await request();
  return { cpuMs: (mainThreadMs(server) - before) / made, replyKb };
}

/** The wait for each of `ROLLS` rolls, and for more until what `then` starts has ended. */
async function timeRolls(player: Player, then: () => Promise<unknown> = async () => {}): Promise<number[]> {
  const { id: gameId } = await startGame([player], longRoad);
  const waits: number[] = [];
  for (let [n, ended] = [0, false]; !ended && n < MOST_ROLLS; n++) {
    waits.push(await millisecondsOf(() => gameAction(player, "roll", { gameId, seat: 0, n })));
    if (waits.length === ROLLS) void then().then(() => (ended = true));
    await sleep(BETWEEN_ROLLS_MS * (0.5 + Math.random()));
  }
  return waits;
}

async function waitsUnder(player: Player, repeated: Repeated, connections: number, idleMs: number): Promise<Measures> {
  let [running, answered, refused] = [true, 0, 0];
  const unfinished = new AbortController();
  const loading = times(connections, async () => {
    while (running)
      await repeated(unfinished.signal).then(
        () => answered++,
        () => sleep(20, refused++),
      );
  });
  const waits = await timeRolls(player, () => {
    running = false;
    return loading;
  });
  const [p90Ms, longestMs] = [percentile(waits, 0.9), Math.max(...waits)];
  const measures = { p90Ms, ratio: p90Ms / idleMs, longestMs, longestRatio: longestMs / idleMs, answered, refused };
  unfinished.abort();
  await loading;
  return measures;
}

async function callOffGames({ api }: Player): Promise<void> {
  for (const { id, status } of (await api.get("/games").catch(() => ({ games: [] }))).games) {
    if (status === "playing") await api.send("POST", `/games/${id}/cancel`);
  }
}

type Prepared = { name: string; load: Load; user: Player; repeated?: Repeated; cost?: Measures };

/** One player's rolls while someone else does their worst, on the embedded database with a small heap. */
export async function measureStalls(only?: string[]): Promise<Figures> {
  const folder = temporaryFolder();
  const settings = { DATA_DIR: folder.path, NODE_OPTIONS: "--max-old-space-size=512" };

  // Within the rate limits it would take hours to store what the loads need.
  const unlimited = await startServer(settings);
  const wanted = Object.entries(loads).filter(([name]) => only?.includes(name) ?? true);
  const prepared = await Promise.all(
    wanted.map(async ([name, load]): Promise<Prepared> => {
      const user = await newPlayer(unlimited.url);
      return { name, load, user, repeated: load.runsByItself ? undefined : await load.prepare(user) };
    }),
  );
  for (const one of prepared) one.cost = one.repeated && (await costOf(unlimited, one.repeated));
  const player = await newPlayer(unlimited.url);
  await unlimited.stop();

  const server = await startServer({ ...settings, RATE_LIMITS: "on", PORT: unlimited.port });
  await timeRolls(player);
  const idleMs = percentile(await timeRolls(player), 0.9);
  const figures: Figures = { idleRollMs: idleMs, goals: { ratio: GOALS.p90, longestRatio: GOALS.longest } };
  for (const { name, load, user, repeated, cost } of prepared) {
    const request = repeated ?? (await load.prepare(user));
    const waits = await waitsUnder(player, request, load.connections ?? CONNECTIONS, idleMs);
    await callOffGames(user);
    figures[name] = { ...waits, ...cost, peakMb: fromProc(server, "status", /VmHWM:\s*(\d+)/) / 1024 };
  }
  await server.stop();
  folder.remove();
  return figures;
}

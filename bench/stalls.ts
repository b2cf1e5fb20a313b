import { setTimeout as sleep } from "node:timers/promises";
import type { Board } from "@/lib/engine/board";
import { playOn, startGame } from "@/test/api";
import { startServer } from "@/test/processes/server";
import { callAction, gameAction, newPlayer, type Player, visit } from "./browser";
import { send } from "./http";
import type { Figures, Section } from "./section";
import { millisecondsOf, percentile, times } from "./statistics";

const ROLLS = 60;
const BETWEEN_ROLLS_MS = 150;
/** Each load is sent on this many connections, one request after another. */
const CONNECTIONS = 4;
const PAST_GAMES = 55;

const longRoad = { board: { size: 2500, jumps: [] }, rules: { faces: 2, ending: "places" } };
/** Each first roll climbs 2,399 ladders, and so does each that lands on one of the snakes after them. */
const chained = {
  board: {
    size: 2500,
    jumps: [
      ...Array.from({ length: 2399 }, (_, index) => ({ from: index + 1, to: index + 2 })),
      ...Array.from({ length: 5 }, (_, index) => ({ from: 2402 + index * 4, to: 1 })),
    ],
  },
  rules: { chains: true, ending: "places" },
};

/** Sets a load up, and gives the request that is repeated during it. */
type Load = (user: Player) => Promise<() => Promise<unknown>>;

/** Its host rolls for every seat, so that its moves are there at once. */
async function hugeGame(user: Player): Promise<string> {
  const localPlayers = Array.from({ length: 39 }, (_, index) => `Child ${index}`);
  const { id: gameId } = await startGame([user], { ...chained, localPlayers });
  for (let made = 0; made < 200; made++) {
    await gameAction(user, "roll", { gameId, seat: made % 40, n: Math.floor(made / 40) });
  }
  return gameId;
}

/** Ten games that the host wins with a first roll of 1, so that the bots that roll a 2 play on by themselves. */
function bots({ board }: { board: Board }): Load {
  const jumps = [
    { from: 1, to: board.size },
    ...board.jumps.slice(1).map(({ from, to }) => ({ from, to: Math.max(to, 2) })),
  ];
  const setup = { board: { ...board, jumps }, rules: { faces: 2, chains: true, ending: "places" }, bots: 39 };
  return async (user) => {
    for (let won = 0; won < 10; ) {
      const { id } = await startGame([user], setup);
      const { seats } = await playOn([user], id, 1);
      if (seats[0].position === board.size) won++;
      else await user.api.post(`/games/${id}/cancel`);
    }
    return () => sleep(100);
  };
}

function reading(path: (gameId: string) => string): Load {
  return async (user) => {
    const gameId = await hugeGame(user);
    return () => visit(user, path(gameId));
  };
}

function posting(path: string, body: object): Load {
  const text = JSON.stringify(body);
  return async ({ origin, token }) =>
    () =>
      send(`${origin}/api/v1${path}`, { authorization: `Bearer ${token}` }, text);
}

const loads: Record<string, Load> = {
  hugeBoard: posting("/games", { board: { size: 100, jumps: Array(80_000).fill({}) } }),
  simulation: posting("/simulation", {
    board: { size: 100, jumps: [{ from: 2, to: 1 }] },
    players: 1,
    rolls: Array(60_000).fill([1]),
  }),
  renaming: async (user) => {
    for (let made = 0; made < PAST_GAMES; made++) {
      const { id } = await startGame([user]);
      if (made % 2) await user.api.post(`/games/${id}/cancel`);
    }
    let count = 0;
    return () => callAction(user, "/profile", "changeProfileAction", { name: `Name ${count++}`, token: null });
  },
  hugePage: reading((id) => `/games/${id}`),
  hugeReplay: reading((id) => `/games/${id}/replay`),
  hugeMoves: reading((id) => `/api/v1/games/${id}/moves`),
  hugeExport: reading((id) => `/api/v1/games/${id}/export`),
  hugeHome: reading(() => "/"),
  // Last, since these go on until their games are called off.
  bots: bots(longRoad),
  chainedBots: bots(chained),
};

async function slowRoll(player: Player): Promise<number> {
  const { id: gameId } = await startGame([player], longRoad);
  const waits: number[] = [];
  for (let n = 0; n < ROLLS; n++) {
    waits.push(await millisecondsOf(() => gameAction(player, "roll", { gameId, seat: 0, n })));
    await sleep(BETWEEN_ROLLS_MS * (0.5 + Math.random()));
  }
  return percentile(waits, 0.9);
}

/** One player's p90 roll while someone else does their worst, on the embedded database with a small heap. */
export const measureStalls: Section = async () => {
  const server = await startServer({ RATE_LIMITS: "on", NODE_OPTIONS: "--max-old-space-size=512" });
  const player = await newPlayer(server.url);
  await slowRoll(player);
  const idleMs = await slowRoll(player);
  const figures: Figures = { idleRollMs: idleMs };
  for (const [name, load] of Object.entries(loads)) {
    const user = await newPlayer(server.url);
    const repeated = await load(user);
    let [running, answered, refused] = [true, 0, 0];
    const loading = times(CONNECTIONS, async () => {
      while (running)
        await repeated().then(
          () => answered++,
          () => sleep(20, refused++),
        );
    });
    const p90Ms = await slowRoll(player);
    running = false;
    await loading;
    for (const { id, status } of (await user.api.get("/games").catch(() => ({ games: [] }))).games) {
      if (status === "playing") await user.api.send("POST", `/games/${id}/cancel`);
    }
    figures[name] = { p90Ms, ratio: p90Ms / idleMs, answered, refused };
  }
  await server.stop();
  return figures;
};

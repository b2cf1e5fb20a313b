// What one user does to the server while the `stalls` section times another's rolls.
import { setTimeout as sleep } from "node:timers/promises";
import type { SchoolClass } from "@/lib/contracts/classes";
import { groupLimits, lessonLimits } from "@/lib/contracts/groups";
import { limits } from "@/lib/contracts/limits";
import type { Board } from "@/lib/engine/board";
import { playOn, startGame } from "@/test/api";
import { callAction, gameAction, type Player } from "./browser";
import { send } from "./http";
import { BOARD } from "./race";

const PAST_GAMES = 55;
const PREVIEWS = 12;
const SEASONS = 50;

export const longRoad = { board: { size: 2500, jumps: [] }, rules: { faces: 2, ending: "places" } };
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

/** One request of a load. It gives the length of its reply. */
export type Repeated = (giveUp?: AbortSignal) => Promise<number>;

export type Load = {
  /** Stores what the load needs, while rate limits are off. */
  prepare: (user: Player) => Promise<Repeated>;
  connections?: number;
  /** The work is the server's own and starts at once, so it is prepared just before it is measured. */
  runsByItself?: true;
};

/** Counts a reply without keeping it: putting a large one together would hold up the rolls that this process times. */
async function download({ origin, cookie }: Player, path: string, signal?: AbortSignal): Promise<number> {
  const { ok, status, body } = await fetch(origin + path, { headers: { cookie }, signal });
  let bytes = 0;
  await body?.pipeTo(
    new WritableStream({
      write: (chunk): void => {
        bytes += chunk.length;
      },
    }),
  );
  if (!ok) throw new Error(`${path}: ${status}`);
  return bytes;
}

function numbered(count: number, word: string): string[] {
  return Array.from({ length: count }, (_, index) => `${word} ${index}`);
}

/** Its host rolls for every seat, so that its moves are there at once. */
async function fortySeats(user: Player, setup: object): Promise<string> {
  const { id: gameId } = await startGame([user], { ...setup, localPlayers: numbered(39, "Child") });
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
  const prepare: Load["prepare"] = async (user) => {
    for (let won = 0; won < 10; ) {
      const { id } = await startGame([user], setup);
      const { seats } = await playOn([user], id, 1);
      if (seats[0].position === board.size) won++;
      else await user.api.post(`/games/${id}/cancel`);
    }
    return () => sleep(100, 0);
  };
  return { prepare, runsByItself: true };
}

/** Fetches the path that `store` gives. */
function reading(store: (user: Player) => Promise<string>): Load {
  return {
    prepare: async (user) => {
      const path = await store(user);
      return (giveUp) => download(user, path, giveUp);
    },
  };
}

function readingHugeGame(path: (gameId: string) => string): Load {
  return reading(async (user) => path(await fortySeats(user, chained)));
}

function posting(path: string, body: object): Load {
  const text = JSON.stringify(body);
  return {
    prepare:
      async ({ origin, token }) =>
      async () =>
        (await send(`${origin}/api/v1${path}`, { authorization: `Bearer ${token}` }, text)).text.length,
  };
}

async function renaming(user: Player): Promise<Repeated> {
  for (let made = 0; made < PAST_GAMES; made++) {
    const { id } = await startGame([user]);
    if (made % 2) await user.api.post(`/games/${id}/cancel`);
  }
  let count = 0;
  return async () =>
    (await callAction(user, "/profile", "changeProfileAction", { name: `Name ${count++}`, token: null })).text.length;
}

/** Each game has a board of its own, so that no picture can stand in for another. */
async function previews(user: Player): Promise<Repeated> {
  const paths: string[] = [];
  for (let made = 0; made < PREVIEWS; made++) {
    const { id: gameId } = await startGame([user], { board: { ...BOARD, size: BOARD.size + made } });
    await user.api.post(`/games/${gameId}/cancel`);
    const { text } = await callAction(user, `/games/${gameId}/replay`, "setReplayLink", { gameId, on: true });
    paths.push(`/replays/${JSON.parse(text.match(/\{"ok":true.*/)?.[0] ?? "").value}/preview.png`);
  }
  let count = 0;
  return () => download(user, paths[count++ % PREVIEWS] as string);
}

/** Each season is stopped after one short game, which puts everyone in its standings. */
async function oldCircle(user: Player): Promise<string> {
  const path = `/circles/${(await user.api.post("/circles", { name: "Sundays" })).circle.id}`;
  for (const name of numbered(groupLimits.members.circle - 1, "Child"))
    await user.api.post(`${path}/members`, { name });
  await user.api.send("PUT", `${path}/settings`, { board: { size: 4, jumps: [] }, rules: { ending: "first" } });
  for (let number = 1; number <= SEASONS; number++) {
    const { gameId } = await user.api.post(`${path}/seasons`, { games: 2, cadence: "weekly" });
    await playOn([user, ...Array(groupLimits.members.circle - 1).fill(user)], gameId);
    while ((await user.api.get(`${path}?seasons=1`)).circle.seasons[0].scored === 0) await sleep(200);
    await user.api.post(`${path}/seasons/${number}/stop`);
  }
  for (const text of numbered(limits.messagesShown, "Message")) await user.api.post(`${path}/messages`, { text });
  return path;
}

/** As many cards as a deck may have, in nearly as many bytes. */
async function fullDeck(user: Player, name: string): Promise<string> {
  const cards = numbered(limits.cards, "Question").map((prompt) => ({
    prompt: prompt.padEnd(300, ` of ${name}`),
    right: [`The right answer to ${prompt}`],
    wrong: numbered(3, `A wrong answer to ${prompt}, number`),
  }));
  return (await user.api.post("/decks", { name, cards })).deck.id;
}

async function fullAccount(user: Player): Promise<string> {
  for (const name of numbered(limits.savedDecks, "Deck")) await fullDeck(user, name);
  return "/api/v1/me/export";
}

async function fullLesson(user: Player): Promise<string> {
  const names = numbered(lessonLimits.pupils, "Pupil");
  const { id, code, pupils }: SchoolClass = (await user.api.post("/classes", { name: "Year 4", names })).class;
  for (const pupil of pupils) {
    await callAction({ ...user, cookie: "" }, `/code?c=${code}`, "takeNamesAction", { code, pupilIds: [pupil.id] });
  }
  const settings = { deck: "times-2-10", rules: { ask: "roll" }, tableSize: 4, turnLimit: null, minutes: null };
  return `/lessons/${(await user.api.post(`/classes/${id}/lessons`, settings)).lesson.id}`;
}

export const loads: Record<string, Load> = {
  hugeBoard: posting("/games", { board: { size: 100, jumps: Array(80_000).fill({}) } }),
  simulation: posting("/simulation", {
    board: { size: 100, jumps: [{ from: 2, to: 1 }] },
    players: 1,
    rolls: Array(60_000).fill([1]),
  }),
  renaming: { prepare: renaming },
  hugePage: readingHugeGame((id) => `/games/${id}`),
  hugeReplay: readingHugeGame((id) => `/games/${id}/replay`),
  hugeMoves: readingHugeGame((id) => `/api/v1/games/${id}/moves`),
  hugeExport: readingHugeGame((id) => `/api/v1/games/${id}/export`),
  hugeHome: readingHugeGame(() => "/"),
  replay: reading(async (user) => `/games/${await fortySeats(user, { rules: { ending: "places" } })}/replay`),
  previews: { prepare: previews },
  circle: reading(oldCircle),
  projector: reading(fullLesson),
  print: reading(async (user) => `/print?deck=${await fullDeck(user, "Deck")}`),
  accountExport: { ...reading(fullAccount), connections: 9 },
  // Last, since these go on until their games are called off.
  bots: bots(longRoad),
  chainedBots: bots(chained),
};

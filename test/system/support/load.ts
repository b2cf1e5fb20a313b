import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import type { Game } from "@/lib/contracts/game";
import { apiClient, type User } from "@/test/api";
import { type Acknowledged, audit } from "./audit";

const TABLES = 6;
const MOST_STEPS = 100_000;
const LONGEST_MS = 30 * 60_000;

/**
 * Plays several games as fast as the servers answer, and retries through any fault as a browser would. Each roll
 * goes to every one of `origins` at once.
 */
export function startLoad({ token }: User, origins: string[]) {
  const clients = origins.map((origin) => apiClient(origin, token));
  const [api] = clients;
  const gameIds = new Set<string>();
  const acknowledged: Acknowledged[] = [];
  const statuses = new Set<number>();
  const endsAt = Date.now() + LONGEST_MS;
  let stopped = false;

  async function roll({ id: gameId, toMove: [seat], seats }: Game) {
    const n = seats[seat].rolls;
    const sent = clients.map((client) => client.send("POST", `/games/${gameId}/rolls`, { seat, n }));
    let next: Game | undefined;
    for (const reply of await Promise.all(sent)) {
      statuses.add(reply.status);
      if (reply.status !== 200) continue;
      acknowledged.push({ gameId, seat, n, move: reply.body.moves[0] });
      next = reply.body.game;
    }
    return next ?? (await api.get(`/games/${gameId}`)).game;
  }

  async function step(game: Game | undefined): Promise<Game> {
    if (game?.status === "playing") return roll(game);
    const { id } = (await api.post("/games", { localPlayers: ["Second"] })).game;
    gameIds.add(id);
    return (await api.post(`/games/${id}/start`)).game;
  }

  async function playMatch() {
    let game: Game | undefined;
    for (let steps = 0; !stopped && steps < MOST_STEPS && Date.now() < endsAt; steps++) {
      game = await step(game).catch(() => sleep(50, game));
    }
  }

  const tables = Promise.all(Array.from({ length: TABLES }, playMatch));
  async function stop() {
    stopped = true;
    await tables;
  }
  onTestFinished(stop);

  return {
    /** Every HTTP status that a roll has had. */
    statuses,
    stop,
    async rollsMore(count: number) {
      const wanted = acknowledged.length + count;
      await expect.poll(() => acknowledged.length, { interval: 5 }).toBeGreaterThanOrEqual(wanted);
    },
    async stopAndAudit() {
      await stop();
      await audit(api, gameIds, acknowledged);
      expect([...statuses].filter((status) => ![200, 409, 503].includes(status))).toEqual([]);
      return acknowledged.length;
    },
  };
}

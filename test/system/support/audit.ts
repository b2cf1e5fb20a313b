import { expect } from "vitest";
import type { Move } from "@/lib/contracts/game";
import { verifyDice } from "@/lib/dice/verify";
import { recheckGame } from "@/lib/engine/recheck";
import type { User } from "@/test/api";

/** A roll that the server said it had made. */
export type Acknowledged = { gameId: string; seat: number; n: number; move: Move };

/** Every acknowledged roll is stored once, no sequence has a gap, and each game's state is where its moves lead. */
export async function audit(api: User["api"], gameIds: Iterable<string>, acknowledged: Acknowledged[] = []) {
  const rolls = acknowledged.map(({ gameId, seat, n }) => `${gameId} ${seat} ${n}`);
  expect(new Set(rolls).size, "rolls acknowledged twice").toBe(rolls.length);
  for (const gameId of gameIds) {
    const [{ game }, file] = await Promise.all([api.get(`/games/${gameId}`), api.get(`/games/${gameId}/export`)]);
    expect(file.moves.map(({ seq }: Move) => seq)).toEqual(Array.from({ length: game.lastSeq }, (_, i) => i + 1));
    expect(recheckGame(file, file)).toEqual({ verdict: "lawful" });
    expect(verifyDice(file).verdict).toBe(game.endedAt ? "fair" : "sealed");
    for (const { seat, n, move } of acknowledged.filter((roll) => roll.gameId === gameId)) {
      expect(file.moves.filter((stored: Move) => stored.seat === seat)[n]).toEqual(move);
    }
  }
}

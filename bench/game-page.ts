import { HEARTBEAT_MS } from "@/components/game/use-mark-seen";
import { appendMoves } from "@/lib/client/moves-query";
import type { Game, GameUpdate, Move } from "@/lib/contracts/game";
import { applyPatch, type GamePatch } from "@/lib/contracts/patch";
import { type Device, gameAction, visit } from "./browser";
import { onEvents, openStream } from "./http";

// The game page without the browser: its requests, and its own code for applying what arrives.

export type GamePage = { roll: (seat: number, n: number) => Promise<void>; close: () => void };

/** `onHeld` is called whenever the page holds a newer game together with all of its moves. */
export async function openGamePage(player: Device, rendered: Game, onHeld: (game: Game) => void): Promise<GamePage> {
  const gameId = rendered.id;
  let [game, moves] = [rendered, [] as Move[]];
  const read = async (path: string): Promise<GameUpdate> =>
    JSON.parse((await visit(player, `/api/v1/games/${gameId}${path}`)).text);

  async function hold(arrived: Game, added: Move[]): Promise<void> {
    moves = appendMoves(moves, added);
    if (arrived.version > game.version) game = arrived;
    while (moves.length < game.lastSeq) {
      const missing = (await read(`/moves?after=${moves.length}`)).moves;
      moves = appendMoves(moves, missing);
    }
    onHeld(game);
  }

  async function take(name: string, data: string): Promise<void> {
    if (name !== "patch" && name !== "hint") return;
    const patch: GamePatch = JSON.parse(data);
    if (patch.gameId !== gameId) return;
    const patched = name === "patch" ? applyPatch(game, patch) : null;
    await (patched ? hold(patched, patch.moves) : hold((await read("")).game, []));
  }

  const stream = await openStream(player.origin, { cookie: player.cookie });
  onEvents(stream, take);

  // The pages of a real evening weren't all opened in the same second.
  let timer = setTimeout(function markSeen(): void {
    void gameAction(player, "seen", { gameId, seq: moves.length });
    timer = setTimeout(markSeen, HEARTBEAT_MS);
  }, Math.random() * HEARTBEAT_MS);

  return {
    roll: async (seat, n) => {
      const update: GameUpdate = JSON.parse(await gameAction(player, "roll", { gameId, seat, n }));
      await hold(update.game, update.moves);
    },
    close: () => {
      clearTimeout(timer);
      stream.destroy();
    },
  };
}

import type { Game, GameUpdate } from "@/lib/contracts/game";
import { GAME_FILE_FORMAT, type GameFile, gameFileSchema } from "@/lib/contracts/game-file";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { readOpening, withFullPage } from "./moves";
import { type Reader, readGame } from "./read";

/** The file's schema picks the fields, which leaves out account ids. A running game has no seed in it. */
function fileOf({ game, moves }: GameUpdate): GameFile {
  return { ...gameFileSchema.parse({ ...game, moves: [], format: GAME_FILE_FORMAT, version: 1 }), moves };
}

/** The game's file. With more moves than a page is rendered with it holds none, and `lastSeq` says so. */
export type Replay = { game: GameFile; lastSeq: number };

export async function readReplay(reader: Reader, gameId: string): Promise<Result<Replay>> {
  return mapResult(await readOpening(reader, gameId), (opening) => ({
    game: fileOf(opening),
    lastSeq: opening.game.lastSeq,
  }));
}

/** With exactly the moves that led to this game, even if more are made meanwhile. */
export async function* writeGameFile(reader: Reader, game: Game): AsyncGenerator<string> {
  const { moves: _, ...head } = fileOf({ game, moves: [] });
  yield `${JSON.stringify(head).slice(0, -1)},"moves":[`;
  for (let after = 0; after < game.lastSeq; ) {
    const separator = after > 0 ? "," : "";
    yield await withFullPage(reader, game.id, after, (page) => {
      const moves = page.moves.slice(0, game.lastSeq - after);
      if (moves.length === 0) throw new Error("The game was deleted while it was being exported");
      after += moves.length;
      return separator + JSON.stringify(moves).slice(1, -1);
    });
  }
  yield "]}";
}

/** One JSON document in pieces, so that no game is ever in memory whole. */
export async function exportGame(reader: Reader, gameId: string): Promise<Result<AsyncGenerator<string>>> {
  const game = await readGame(reader, gameId);
  if (!game.ok) return game;
  const allowed = await checkLimit("costly", reader.viewer?.id ?? gameId);
  return allowed.ok ? ok(writeGameFile(reader, game.value)) : allowed;
}

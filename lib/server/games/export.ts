import { GAME_FILE_FORMAT, type GameFile, gameFileSchema } from "@/lib/contracts/game-file";
import { mapResult, type Result } from "@/lib/contracts/result";
import { type Reader, readWholeGame } from "./read";

/** The file's schema picks the fields, which leaves out account ids. A running game has no seed in it. */
export async function exportGame(reader: Reader, gameId: string): Promise<Result<GameFile>> {
  return mapResult(await readWholeGame(reader, gameId), ({ game, moves }) =>
    gameFileSchema.parse({ ...game, moves, format: GAME_FILE_FORMAT, version: 1 }),
  );
}

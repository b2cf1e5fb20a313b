import { z } from "zod";
import { gameSchema, moveSchema, seatSchema } from "./game";
import { storedRulesSchema } from "./setup";

export const GAME_FILE_FORMAT = "snakes-and-ladders/game";

/** An exported game. Files of every released version must stay readable: add fields only as optional ones. */
export const gameFileSchema = z
  .object({
    format: z.literal(GAME_FILE_FORMAT),
    version: z.literal(1),
    ...gameSchema.pick({
      id: true,
      status: true,
      board: true,
      winners: true,
      fairness: true,
      resignations: true,
      turnLimit: true,
      startedAt: true,
      endedAt: true,
    }).shape,
    ...gameSchema.pick({ arrivals: true, endsAt: true, cutShort: true, outcome: true }).partial().shape,
    rules: storedRulesSchema,
    seats: z.array(
      seatSchema.pick({ seat: true, name: true, kind: true, token: true, position: true, rolls: true, place: true }),
    ),
    moves: z.array(moveSchema),
  })
  .meta({ id: "GameFile" });

export type GameFile = z.infer<typeof gameFileSchema>;

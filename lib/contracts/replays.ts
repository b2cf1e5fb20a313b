import { z } from "zod";
import { refusal } from "./input";
import { limits } from "./limits";
import { printable } from "./text";

const tooLong = refusal("gameFailures.longSearch", { max: limits.search });
const typed = z.string().max(limits.search, tooLong).overwrite(printable);

export const gameSearchInput = z.object({
  cursor: z.string().optional(),
  with: typed.optional().describe("A username. Only games in which they have a seat or an invitation"),
  result: z.enum(["won", "lost"]).optional().describe("Only games that the caller's own seat won, or lost"),
  q: typed.optional().describe("Words that must each be in the name of the game, its board or one of its players"),
});

export type GameSearch = z.infer<typeof gameSearchInput>;

const key = z.string().regex(/^[\w-]{1,40}$/);
const day = z.iso.date().refine((date) => date >= "1970" && date < "9999");

/** The Replays page's address. `from` and `to` are days in the time zone `zone`, and both are included. */
export const replayFiltersInput = gameSearchInput.extend({
  person: key.optional(),
  board: key.optional(),
  circle: z.uuid().optional(),
  from: day.optional(),
  to: day.optional(),
  zone: z.string().max(64).optional(),
  starred: z.literal("1").optional(),
});

export type ReplayFilters = z.infer<typeof replayFiltersInput>;

export const starInput = z.object({ gameId: z.string(), starred: z.boolean() });

export type StarInput = z.infer<typeof starInput>;

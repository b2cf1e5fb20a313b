import { z } from "zod";
import { limits } from "./limits";
import { boardSchema } from "./setup";
import { lineOfText } from "./text";

export const boardIdInput = z.object({ id: z.uuid() });

/** Without an `id`, it is a new board. */
export const saveBoardInput = z.object({
  id: z.uuid().optional(),
  name: lineOfText("boardName", limits.boardName),
  board: boardSchema,
});

export const shareBoardInput = boardIdInput.extend({ shared: z.boolean() });

export type SaveBoardInput = z.infer<typeof saveBoardInput>;

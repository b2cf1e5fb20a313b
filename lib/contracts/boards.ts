import { z } from "zod";
import { revisionInput } from "./files";
import { limits } from "./limits";
import { boardSchema, rulesSchema } from "./setup";
import { lineOfText } from "./text";

export const boardIdInput = z.object({ id: z.uuid() });

/** Without an `id`, it is a new board. `revision` is that of the save that the editor began from. */
export const saveBoardInput = z.object({
  id: z.uuid().optional(),
  revision: revisionInput,
  name: lineOfText("boardName", limits.boardName),
  board: boardSchema,
  rules: rulesSchema.partial().optional(),
});

export const shareBoardInput = boardIdInput.extend({ shared: z.boolean() });

export type SaveBoardInput = z.infer<typeof saveBoardInput>;

import { z } from "zod";
import { limits } from "./limits";

export const fileInput = z.object({
  bytes: z.instanceof(Uint8Array).refine(({ length }) => length <= limits.bodyBytes),
});

/** When a board or a deck was saved, in milliseconds. */
export const revisionInput = z.int().min(0).max(Date.UTC(9999, 0)).optional();

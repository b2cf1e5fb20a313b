import { z } from "zod";
import type { Card } from "@/lib/decks/deck";
import { revisionInput } from "./files";
import { limits } from "./limits";
import { lineOfText } from "./text";

/** A card's shape only. `parseCards` checks its text, and names the card at fault. */
export const cardSchema = z
  .object({
    prompt: z.string(),
    right: z.array(z.string()).default([]).describe("None makes an open prompt, answered aloud"),
    wrong: z.array(z.string()).default([]).describe("Some make it multiple choice. With none, the answer is typed"),
  })
  .meta({ id: "Card" }) satisfies z.ZodType<Card>;

export const deckInput = z.object({
  name: lineOfText("name", limits.deckName),
  cards: z.array(cardSchema),
  ignoreAccents: z.boolean().default(false).describe("Whether a typed answer counts without its accents"),
});

export const deckIdInput = z.object({ id: z.uuid() });

/** Without an `id`, it is a new deck. `revision` is that of the save that the editor began from. */
export const saveDeckInput = deckInput.extend({ id: z.uuid().optional(), revision: revisionInput });

export const shareDeckInput = deckIdInput.extend({ shared: z.boolean() });

export type SaveDeckInput = z.infer<typeof saveDeckInput>;

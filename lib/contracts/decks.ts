import { z } from "zod";
import type { Card, DeckSettings } from "@/lib/decks/deck";
import { revisionInput } from "./files";
import { limits } from "./limits";
import { lineOfText } from "./text";

const corrections = z.object({
  accept: z.array(z.string()).optional().describe("Typed answers that count too, and are never shown as the answer"),
  reject: z.array(z.string()).optional().describe("Typed answers that don't count, though marking would take them"),
});

const language = z
  .string()
  .regex(/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/)
  .nullable();

/** A card's shape only. `parseCards` checks its text, and names the card at fault. */
export const cardSchema = z
  .object({
    prompt: z.string(),
    right: z.array(z.string()).default([]).describe("None makes an open prompt, answered aloud"),
    wrong: z.array(z.string()).default([]).describe("Some make it multiple choice. With none, the answer is typed"),
    ...corrections.shape,
    reversed: corrections.optional().describe("The same, for when the card is asked the other way round"),
  })
  .meta({ id: "Card" }) satisfies z.ZodType<Card>;

export const deckInput = z.object({
  name: lineOfText("name", limits.deckName),
  cards: z.array(cardSchema),
  ignoreAccents: z.boolean().default(false).describe("Whether a typed answer counts without its accents"),
  exact: z
    .boolean()
    .default(false)
    .describe("Whether a typed answer has to be whole, with its capitals and punctuation"),
  promptLanguage: language.default(null).describe("Such as fr or pt-BR. Prompts are spoken in it"),
  answerLanguage: language.default(null),
});

export const deckIdInput = z.object({ id: z.uuid() });

/** Without an `id`, it is a new deck. `revision` is that of the save that the editor began from. */
export const saveDeckInput = deckInput.extend({ id: z.uuid().optional(), revision: revisionInput });

export const shareDeckInput = deckIdInput.extend({ shared: z.boolean() });

export type SaveDeckInput = Pick<z.infer<typeof saveDeckInput>, "id" | "revision" | "name" | "cards"> &
  Partial<DeckSettings>;

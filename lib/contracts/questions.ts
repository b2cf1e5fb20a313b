import { z } from "zod";

// What a game says about its questions. Only an `Answered` holds a right answer, and only its own player gets one.

export const questionSchema = z
  .object({
    kind: z.enum(["choice", "typed", "open"]).describe("An open prompt is answered aloud and marked at the table"),
    prompt: z.string(),
    choices: z.array(z.string()).describe("Shuffled for this player. Empty unless the kind is choice"),
    promptLanguage: z.string().optional(),
    answerLanguage: z.string().optional(),
    listen: z.boolean().optional().describe("The prompt is to be heard instead of read, where it can be spoken"),
    letters: z.string().optional().describe("The letters of the deck's typed answers that an English keyboard lacks"),
  })
  .meta({ id: "Question" });

export const deckLabelSchema = z.object({
  id: z.uuid().describe("Of the game's own copy"),
  name: z.string().nullable(),
  builtIn: z.string().nullable().describe("Such as times-2-10, for a deck without a name"),
});

export const answeredSchema = z
  .object({
    seat: z.int(),
    prompt: z.string(),
    given: z.string().nullable().describe("Null for no answer, and for an open prompt"),
    right: z.boolean(),
    answers: z.array(z.string()).describe("Those that count as right"),
    onlyAccents: z.boolean().optional().describe("It was wrong only in its accents"),
    answerLanguage: z.string().optional(),
  })
  .meta({ id: "Answered" });

export type Question = z.infer<typeof questionSchema>;
export type DeckLabel = z.infer<typeof deckLabelSchema>;
export type Answered = z.infer<typeof answeredSchema>;

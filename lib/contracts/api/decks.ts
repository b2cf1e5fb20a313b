import { z } from "zod";
import { cardSchema, deckInput } from "../decks";
import type { Endpoint } from "./endpoint";

const deckReply = z.object({
  deck: deckInput.extend({ id: z.uuid(), name: z.string() }),
});

export const decksApi = {
  create: {
    method: "POST",
    path: "/api/v1/decks",
    summary: "Saves a deck of questions",
    body: deckInput,
    status: 201,
    reply: z.object({ deck: z.object({ id: z.uuid() }) }),
  },
  parse: {
    method: "POST",
    path: "/api/v1/decks/parse",
    summary: "Reads cards from a file: a word list, Aiken, or a sheet of questions as CSV or .xlsx",
    body: "bytes",
    reply: z.object({
      deck: z.object({ cards: z.array(cardSchema) }),
      notes: z.array(z.string()).describe("Each guess, and each row left out"),
    }),
  },
  read: { method: "GET", path: "/api/v1/decks/{id}", summary: "One of your decks, with its answers", reply: deckReply },
} as const satisfies Record<string, Endpoint>;

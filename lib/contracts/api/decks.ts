import { z } from "zod";
import { cardSchema, deckInput } from "../decks";
import type { Endpoint } from "./endpoint";

const deckReply = z.object({
  deck: z.object({ id: z.uuid(), name: z.string(), cards: z.array(cardSchema), ignoreAccents: z.boolean() }),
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
  read: { method: "GET", path: "/api/v1/decks/{id}", summary: "One of your decks, with its answers", reply: deckReply },
} as const satisfies Record<string, Endpoint>;

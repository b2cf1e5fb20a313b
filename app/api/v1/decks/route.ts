import { decksApi } from "@/lib/contracts/api/decks";
import { mapResult } from "@/lib/contracts/result";
import { saveDeck } from "@/lib/server/decks/edit";
import { type RouteHandler, route } from "@/lib/web/route";

export const POST: RouteHandler = route(decksApi.create, async ({ viewer, body }) =>
  mapResult(await saveDeck(viewer, body), (deck) => ({ deck })),
);

import { decksApi } from "@/lib/contracts/api/decks";
import { readOwnDeck } from "@/lib/server/decks/find";
import { type RouteHandler, route } from "@/lib/web/route";

export const GET: RouteHandler = route(decksApi.read, ({ viewer, params }) => readOwnDeck(viewer, params.id));

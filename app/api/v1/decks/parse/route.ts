import { decksApi } from "@/lib/contracts/api/decks";
import { readDeckFile } from "@/lib/server/decks/edit";
import { type RouteHandler, route } from "@/lib/web/route";

export const POST: RouteHandler = route(decksApi.parse, ({ viewer, body }) => readDeckFile(viewer, body));

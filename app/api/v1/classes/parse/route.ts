import { classesApi } from "@/lib/contracts/api/classes";
import { readNamesFile } from "@/lib/server/classes/import";
import { type RouteHandler, route } from "@/lib/web/route";

export const POST: RouteHandler = route(classesApi.parse, ({ viewer, body }) => readNamesFile(viewer, body));

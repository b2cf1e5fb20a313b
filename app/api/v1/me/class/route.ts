import { classesApi } from "@/lib/contracts/api/classes";
import { ok } from "@/lib/contracts/result";
import { leaveClass } from "@/lib/server/classes/forgetting";
import { readTablet } from "@/lib/server/classes/tablets";
import { route } from "@/lib/web/route";

export const GET = route(classesApi.readTablet, async ({ viewer }) => ok({ tablet: await readTablet(viewer) }));

export const DELETE = route(classesApi.leave, ({ viewer }) => leaveClass(viewer));

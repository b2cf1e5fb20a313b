import { classesApi } from "@/lib/contracts/api/classes";
import { ok } from "@/lib/contracts/result";
import { readTablet, takeNamesOnNewTablet } from "@/lib/server/classes/tablets";
import { route } from "@/lib/web/route";
import { visitorOf } from "@/lib/web/visitor";

export const POST = route(classesApi.takeNames, async ({ request, params, body }) => {
  const taken = await takeNamesOnNewTablet(visitorOf(request.headers, "api"), { ...body, code: params.code });
  return taken.ok ? ok({ token: taken.value.secret, tablet: await readTablet(taken.value.viewer) }) : taken;
});

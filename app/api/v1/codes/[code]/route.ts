import { classesApi } from "@/lib/contracts/api/classes";
import { openCode } from "@/lib/server/classes/tablets";
import { route } from "@/lib/web/route";
import { addressOf } from "@/lib/web/visitor";

export const GET = route(classesApi.openCode, ({ request, params }) =>
  openCode(null, params.code, addressOf(request.headers)),
);

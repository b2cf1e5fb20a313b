import { accountsApi } from "@/lib/contracts/api/accounts";
import { mapResult } from "@/lib/contracts/result";
import { signIn } from "@/lib/server/accounts/sign-in";
import { route } from "@/lib/web/route";
import { visitorOf } from "@/lib/web/visitor";

export const POST = route(accountsApi.createToken, async ({ request, body }) =>
  mapResult(await signIn(visitorOf(request.headers, "api"), body), ({ secret }) => ({ token: secret })),
);

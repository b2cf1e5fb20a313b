import { accountsApi } from "@/lib/contracts/api/accounts";
import { mapResult } from "@/lib/contracts/result";
import { signUp } from "@/lib/server/accounts/sign-up";
import { describeUser } from "@/lib/server/accounts/viewer";
import { route } from "@/lib/web/route";
import { visitorOf } from "@/lib/web/visitor";

export const POST = route(accountsApi.signUp, async ({ request, body }) => {
  const signedUp = await signUp(visitorOf(request.headers, "api"), body);
  return mapResult(signedUp, ({ viewer, secret }) => ({ user: describeUser(viewer), token: secret }));
});

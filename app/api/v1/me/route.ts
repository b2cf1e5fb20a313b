import { accountsApi } from "@/lib/contracts/api/accounts";
import { ok } from "@/lib/contracts/result";
import { describeUser } from "@/lib/server/accounts/viewer";
import { deleteAccount } from "@/lib/server/top/deletion";
import { route } from "@/lib/web/route";

export const GET = route(accountsApi.me, async ({ viewer }) => ok({ user: describeUser(viewer) }));

export const DELETE = route(accountsApi.deleteMe, ({ viewer, body }) => deleteAccount(viewer, body));

import { accountsApi } from "@/lib/contracts/api/accounts";
import { endSession } from "@/lib/server/accounts/sessions";
import { route } from "@/lib/web/route";

export const DELETE = route(accountsApi.endToken, ({ viewer }) => endSession(viewer, viewer.sessionId));

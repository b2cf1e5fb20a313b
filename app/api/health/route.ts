import { platformApi } from "@/lib/contracts/api/platform";
import { checkHealth } from "@/lib/server/platform/health";
import { route } from "@/lib/web/route";

export const GET = route(platformApi.health, checkHealth);

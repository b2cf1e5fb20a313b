import { gamesApi } from "@/lib/contracts/api/games";
import { readReach } from "@/lib/server/notifications/preferences";
import { route } from "@/lib/web/route";

export const GET = route(gamesApi.reach, ({ viewer, params }) => readReach(viewer, params.id));

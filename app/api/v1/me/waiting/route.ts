import { gamesApi } from "@/lib/contracts/api/games";
import { ok } from "@/lib/contracts/result";
import { readWaiting } from "@/lib/server/games/list";
import { route } from "@/lib/web/route";

export const GET = route(gamesApi.waiting, async ({ viewer }) => ok(await readWaiting(viewer)));

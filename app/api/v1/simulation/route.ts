import { gamesApi } from "@/lib/contracts/api/games";
import { parseSetup } from "@/lib/engine/setup";
import { simulate } from "@/lib/engine/simulate";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { route } from "@/lib/web/route";

export const POST = route(gamesApi.simulate, async ({ viewer, body }) => {
  const allowed = await checkLimit("costly", viewer.id);
  const setup = allowed.ok ? parseSetup(body) : allowed;
  return setup.ok ? simulate(setup.value, body.players, body.rolls, body) : setup;
});

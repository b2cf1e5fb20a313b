import { gamesApi } from "@/lib/contracts/api/games";
import { makeChoice } from "@/lib/server/games/rolls";
import { route } from "@/lib/web/route";

export const POST = route(gamesApi.choose, ({ viewer, params, body: { seat, n, die } }) =>
  makeChoice(viewer, { gameId: params.id, seat, n, choice: { kind: "die", die } }),
);

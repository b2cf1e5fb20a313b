import { gamesApi } from "@/lib/contracts/api/games";
import { makeChoice } from "@/lib/server/games/rolls";
import { route } from "@/lib/web/route";

export const POST = route(gamesApi.playCard, ({ viewer, params, body: { seat, n, card } }) =>
  makeChoice(viewer, { gameId: params.id, seat, n, choice: { kind: "card", card } }),
);

import { gamesApi } from "@/lib/contracts/api/games";
import { invitePeople } from "@/lib/server/games/invitations";
import { route } from "@/lib/web/route";

export const POST = route(gamesApi.invite, ({ viewer, params, body }) =>
  invitePeople(viewer, { ...body, gameId: params.id }),
);

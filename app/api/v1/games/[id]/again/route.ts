import { classesApi } from "@/lib/contracts/api/classes";
import { playAgain } from "@/lib/server/classes/tables";
import { route } from "@/lib/web/route";

export const POST = route(classesApi.playAgain, ({ viewer, params }) => playAgain(viewer, { gameId: params.id }));
